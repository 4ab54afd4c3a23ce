#pragma once

#include "analysis/clocks/clock_column.h"
#include "import/spans/skew.h"

#include <map>

namespace lightcone {

/// The wall clocks of a trace made from spans: not modelled, but as each instance recorded them, in milliseconds from
/// the first event.
class RecordedColumn final : public ClockColumn {
public:
    explicit RecordedColumn(const Analysis& analysis);

    void write(EventId event, StampText& text) const override;
    [[nodiscard]] QJsonValue json(EventId event) const override;
    [[nodiscard]] QString arithmetic(EventId event) const override;
    [[nodiscard]] Claim claim(EventId a, EventId b, Relation relation) const override;
    [[nodiscard]] QString objection(EventId sender, EventId receiver) const override;

private:
    /// The reading at `to` less that at `from`, if both were recorded.
    [[nodiscard]] std::optional<spans::Nanos> between(EventId from, EventId to) const;

    spans::RecordedTimes times_;
    EventId origin_;
    std::map<std::pair<EventId, EventId>, faults::ClockBehind> skews_; ///< By the arrow that proves each.
};

} // namespace lightcone
