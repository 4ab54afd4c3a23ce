#pragma once

#include "analysis/clocks/clock_column.h"

namespace lightcone {

/// The stamps as a log gave them, right or wrong.
class LoggedColumn final : public ClockColumn {
public:
    explicit LoggedColumn(const Analysis& analysis);
    static bool fits(const Trace& trace);

    void write(EventId event, StampText& text) const override;
    [[nodiscard]] QJsonValue json(EventId event) const override;
    [[nodiscard]] QString arithmetic(EventId event) const override { return text(event); }
    [[nodiscard]] Claim claim(EventId /*a*/, EventId /*b*/, Relation /*relation*/) const override { return {}; }

private:
    [[nodiscard]] std::vector<Count> clockOf(EventId event) const;

    std::map<ProcessId, std::size_t> lanes_;
};

/// A clock with an entry for each lane, or a Lamport stamp as one entry, in the manner of the trace's log.
QString spellAsLogged(const Trace& trace, std::span<const Count> clock);

} // namespace lightcone
