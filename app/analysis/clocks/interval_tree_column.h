#pragma once

#include "analysis/clocks/clock_column.h"

#include <lightcone/clocks/interval_tree_stamps.h>

namespace lightcone {

class IntervalTreeColumn final : public ClockColumn {
public:
    /// Events times processes, which bounds the trees' nodes.
    static constexpr std::size_t mostNodes = 20'000'000;
    static bool fits(const Trace& trace) { return trace.eventCount() * trace.laneCount() <= mostNodes; }

    explicit IntervalTreeColumn(const Analysis& analysis)
        : ClockColumn(analysis), steps_(intervalTreeSteps(analysis.execution())) {}

    void write(EventId event, StampText& text) const override { text.words += steps_[event].stamp.text(); }
    void writeBrief(EventId event, StampText& text) const override;
    [[nodiscard]] QJsonValue json(EventId event) const override { return text(event); }
    [[nodiscard]] QString arithmetic(EventId event) const override;
    [[nodiscard]] Claim claim(EventId a, EventId b, Relation relation) const override {
        return claimOfPartialOrder(analysis(), a, b, steps_[a].stamp.compare(steps_[b].stamp), relation);
    }
    /// As in the paper: the events as a skyline, standing on the parts of the interval that the id owns.
    [[nodiscard]] std::vector<SketchBlock> sketch(EventId event) const override;

private:
    Table<EventId, IntervalTreeStep> steps_;
};

} // namespace lightcone
