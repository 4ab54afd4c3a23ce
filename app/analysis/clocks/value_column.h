#pragma once

#include "analysis/clocks/clock_column.h"

#include <lightcone/replay/replica.h>

namespace lightcone {

/// The replicated value at every event, shown beside the clocks' stamps.
class ValueColumn final : public ClockColumn {
public:
    struct Insides {
        Value value;
        std::vector<Part> parts;
        std::size_t metadata = 0;
    };

    explicit ValueColumn(const Analysis& analysis);
    static bool fits(const Trace& trace);

    [[nodiscard]] const Replay& result() const { return result_; }
    /// Replays the trace again, so that no more than one replica is ever kept.
    [[nodiscard]] Insides insidesAt(EventId event) const;
    /// In the current language, and with no sign of alarm.
    [[nodiscard]] QString plain(EventId event) const;

    void write(EventId event, StampText& text) const override;
    [[nodiscard]] QJsonValue json(EventId event) const override;
    [[nodiscard]] QString arithmetic(EventId event) const override;
    [[nodiscard]] Claim claim(EventId /*a*/, EventId /*b*/, Relation /*relation*/) const override { return {}; }
    [[nodiscard]] QString objection(EventId sender, EventId receiver) const override;
    [[nodiscard]] std::span<const Casualty> casualties() const override { return casualties_; }
    [[nodiscard]] std::size_t shape(EventId event) const override { return briefOf_[event] + 1; }

private:
    struct Brief {
        std::string words;
        bool isAmiss = false;
    };
    [[nodiscard]] std::span<const Finding> findingsAt(EventId event) const;

    std::vector<Brief> briefs_;
    Table<EventId, std::uint32_t> briefOf_;
    Replay result_;
    std::vector<Casualty> casualties_;
};

} // namespace lightcone
