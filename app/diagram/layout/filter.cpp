#include "diagram/layout/filter.h"

#include "analysis/query/match_memory.h"
#include "base/tr.h"

#include <lightcone/causality/cones.h>

namespace lightcone {

Filter Filter::within(const Trace& trace) const {
    Filter kept{.hidden = hidden,
                .from = trace.has(from) ? from : EventId(),
                .to = trace.has(to) ? to : EventId(),
                .foldsRuns = foldsRuns,
                .query = query};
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
    if (!filter.query.isEmpty()) {
        sentences << fill(Tr::tr("Only the matches of “%1” are shown."), printable(filter.query));
    }
    if (!filter.query.isEmpty() || !filter.hidden.empty()) {
        sentences << Tr::tr("A dotted arrow with a hollow head passes through hidden events.");
    }
    if (filter.foldsRuns) {
        sentences << Tr::tr("+N stands for N more local events.");
    }
    return sentences;
}

std::vector<ProcessId> strangersTo(const Execution& execution, ProcessId process) {
    const Trace& trace = execution.trace();
    const CausalOrder& order = execution.order();
    std::vector<bool> talks(order.laneCount());
    talks[trace.laneOf(process)] = true;
    for (const EventId event : trace.process(process).events) {
        order.forEachCause(event, [&](EventId cause) { talks[order.lane(cause)] = true; });
        for (const MessageId message : order.sends(event)) {
            for (const EventId receiver : order.receivers(message)) {
                talks[order.lane(receiver)] = true;
            }
            if (order.receivers(message).empty() && trace.heading(message)) {
                talks[trace.laneOf(trace.heading(message))] = true;
            }
        }
    }
    std::vector<ProcessId> strangers;
    for (std::size_t lane = 0; lane < talks.size(); ++lane) {
        if (!talks[lane]) {
            strangers.push_back(trace.processes()[lane]);
        }
    }
    return strangers;
}

Sieve::Sieve(const Analysis& analysis, const Filter& filter)
    : trace_(&analysis.trace()), filter_(filter.within(*trace_)) {
    const CausalOrder& order = analysis.order();
    for (std::size_t lane = 0; lane < order.laneCount(); ++lane) {
        if (std::ranges::count(filter_.hidden, trace_->processes()[lane]) == 0) {
            lanes_.push_back(lane);
        }
    }
    if (filter_ == Filter()) {
        return;
    }
    const EventSetPtr matches =
        filter_.query.isEmpty() ? nullptr : MatchMemory::eventsOf(analysis.get<MatchMemory>().match(filter_.query));
    passes_ = EventSet(order.eventIdLimit());
    events_.resize(order.laneCount());
    runs_.resize(filter_.foldsRuns ? order.eventIdLimit() : 0, 1);
    const auto conesOf = [&](EventId apex) { return apex ? std::optional(Cones(order, apex)) : std::nullopt; };
    const std::optional<Cones> future = conesOf(filter_.from);
    const std::optional<Cones> past = conesOf(filter_.to);
    for (const std::size_t lane : lanes_) {
        const auto apexOn = [&](const Cones& cones) { return order.lane(cones.apex()) == lane ? 1U : 0U; };
        const std::size_t first = future ? future->futureStart(lane) - apexOn(*future) : 0;
        const std::size_t end = past ? past->pastEnd(lane) + apexOn(*past) : order.laneSize(lane);
        if (first < end) {
            sift(order, std::span(trace_->lane(lane).events).subspan(first, end - first), matches.get());
        }
    }
    // No chain leaves a past or a future and comes back, and none passes through a folded run alone.
    if (matches || !filter_.hidden.empty()) {
        findBypasses(analysis.execution());
    }
}

/// The events are a stretch of one lane.
void Sieve::sift(const CausalOrder& order, std::span<const EventId> events, const EventSet* matches) {
    std::vector<EventId>& kept = events_[order.lane(events.front())];
    kept.reserve(matches != nullptr ? 0 : events.size());
    bool isInRun = false;
    for (const EventId event : events) {
        const bool folds = filter_.foldsRuns && order.sends(event).empty() && order.receives(event).empty() &&
                           trace_->operations(event).empty();
        isInRun = isInRun && folds;
        if (matches != nullptr && !matches->contains(event)) {
            continue;
        }
        if (isInRun) {
            ++runs_[kept.back()];
        } else {
            passes_.insert(kept.emplace_back(event));
            isInRun = folds;
        }
    }
}

void Sieve::findBypasses(const Execution& execution) {
    const Timeline& timeline = execution.timeline();
    bypasses_ = bypassesAmong(execution.order(), timeline.events(), passes_);
    earliestStarts_.resize(bypasses_.size());
    std::size_t earliest = timeline.events().size();
    for (std::size_t index = bypasses_.size(); index-- > 0;) {
        earliest = std::min(earliest, timeline.rank(bypasses_[index].from));
        earliestStarts_[index] = timeline.events()[earliest];
    }
}

std::span<const Bypass> Sieve::bypassesNear(double from, double to,
                                            const std::function<double(EventId)>& alongOf) const {
    const auto end =
        bypasses_.begin() + (std::ranges::upper_bound(earliestStarts_, to, {}, alongOf) - earliestStarts_.begin());
    return {std::ranges::lower_bound(bypasses_.begin(), end, from, {}, [&](Bypass one) { return alongOf(one.to); }),
            end};
}

} // namespace lightcone
