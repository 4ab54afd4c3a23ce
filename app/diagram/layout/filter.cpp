#include "diagram/layout/filter.h"

#include "base/tr.h"

#include <lightcone/causality/cones.h>

namespace lightcone {

Filter Filter::within(const Trace& trace) const {
    Filter kept{.hidden = hidden,
                .from = trace.has(from) ? from : EventId(),
                .to = trace.has(to) ? to : EventId(),
                .foldsRuns = foldsRuns};
    std::erase_if(kept.hidden, [&](ProcessId process) { return !trace.has(process); });
    if (kept.hidden.size() >= trace.laneCount()) {
        kept.hidden.clear();
    }
    return kept;
}

QStringList describe(const Analysis& analysis, const Filter& filter) {
    QStringList sentences;
    if (!filter.hidden.empty()) {
        sentences << fill(Tr::tr("Hidden: %1."), listOf(analysis.namesOf(filter.hidden)));
    }
    if (filter.to) {
        sentences << (filter.from ? fill(Tr::tr("Only what lies between %1 and %2 is shown."),
                                         analysis.nameOf(filter.from), analysis.nameOf(filter.to))
                                  : fill(Tr::tr("Only the past of %1 is shown."), analysis.nameOf(filter.to)));
    }
    if (filter.foldsRuns) {
        sentences << Tr::tr("+N stands for N more local events.");
    }
    return sentences;
}

Sieve::Sieve(const Execution& execution, const Filter& filter)
    : trace_(&execution.trace()), filter_(filter.within(*trace_)) {
    const CausalOrder& order = execution.order();
    for (std::size_t lane = 0; lane < order.laneCount(); ++lane) {
        if (std::ranges::count(filter_.hidden, trace_->processes()[lane]) == 0) {
            lanes_.push_back(lane);
        }
    }
    if (filter_ == Filter()) {
        return;
    }
    passes_.resize(order.eventIdLimit() + 1);
    events_.resize(order.laneCount());
    runs_.resize(filter_.foldsRuns ? order.eventIdLimit() : 0, 1);
    const auto conesOf = [&](EventId apex) { return apex ? std::optional(Cones(order, apex)) : std::nullopt; };
    const std::optional<Cones> future = conesOf(filter_.from);
    const std::optional<Cones> past = conesOf(filter_.to);
    for (const std::size_t lane : lanes_) {
        const auto apexOn = [&](const Cones& cones) { return order.lane(cones.apex()) == lane ? 1U : 0U; };
        sift(execution, lane, future ? future->futureStart(lane) - apexOn(*future) : 0,
             past ? past->pastEnd(lane) + apexOn(*past) : order.laneSize(lane));
    }
}

void Sieve::sift(const Execution& execution, std::size_t lane, std::size_t first, std::size_t end) {
    const CausalOrder& order = execution.order();
    const auto folds = [&](EventId event) {
        return filter_.foldsRuns && order.sends(event).empty() && order.receives(event).empty() &&
               trace_->operations(event).empty();
    };
    std::vector<EventId>& kept = events_[lane];
    for (std::size_t position = first; position < end; ++position) {
        if (const EventId event = trace_->lane(lane).events[position];
            folds(event) && !kept.empty() && folds(kept.back())) {
            ++runs_[kept.back()];
        } else {
            passes_[kept.emplace_back(event).index()] = true;
        }
    }
}

} // namespace lightcone
