#pragma once

#include "analysis/clocks/clock_column.h"

#include <lightcone/clocks/vector_stamps.h>

namespace lightcone {

class VectorColumn final : public ClockColumn {
public:
    explicit VectorColumn(const Analysis& analysis);

    [[nodiscard]] const VectorStamps& stamps() const { return stamps_; }
    void write(EventId event, StampText& text) const override;
    /// A wide vector shows only its own entry and the first few that have just risen.
    void writeBrief(EventId event, StampText& text) const override;
    [[nodiscard]] bool isWide() const { return isWide_; }
    [[nodiscard]] QJsonValue json(EventId event) const override;
    [[nodiscard]] std::string jsonBytes(EventId event) const override;
    [[nodiscard]] QString arithmetic(EventId event) const override;
    [[nodiscard]] Claim claim(EventId a, EventId b, Relation relation) const override {
        return claimOfPartialOrder(analysis(), a, b, stamps_[a].compare(stamps_[b]), relation);
    }
    [[nodiscard]] std::size_t shape(EventId event) const override;

private:
    /// In a style that has no names.
    void writeWide(EventId event, VectorStyle style, StampText& text) const;

    VectorStamps stamps_;
    bool isWide_ = false;
};

/// Any vector, in the trace's notation. Entries that differ from `earlier` are marked.
QString spellVector(const Trace& trace, const VectorClock& vector, const VectorClock* earlier = nullptr);

} // namespace lightcone
