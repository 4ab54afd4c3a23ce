#pragma once

#include "analysis/clocks/clock_column.h"

#include <lightcone/clocks/lamport_stamps.h>

namespace lightcone {

class LamportColumn final : public ClockColumn {
public:
    explicit LamportColumn(const Analysis& analysis)
        : ClockColumn(analysis), stamps_(lamportStamps(analysis.execution())) {}

    [[nodiscard]] const LamportStamps& stamps() const { return stamps_; }
    void write(EventId event, StampText& text) const override;
    void write(EventId event, StampText& text, TieStyle ties) const;
    [[nodiscard]] QJsonValue json(EventId event) const override { return static_cast<qint64>(stamps_[event]); }

    [[nodiscard]] QString arithmetic(EventId event) const override;
    [[nodiscard]] Claim claim(EventId a, EventId b, Relation relation) const override {
        return claimOfTotalOrder(analysis(), a, b, stamps_[a] <=> stamps_[b], relation);
    }
    [[nodiscard]] std::size_t shape(EventId event) const override { return digitsIn(stamps_[event]); }

private:
    LamportStamps stamps_;
};

} // namespace lightcone
