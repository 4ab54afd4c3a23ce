#include <lightcone/clocks/commit_waits.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace lightcone {
namespace {

/// `holds` is true at `to`, and stays true once it is.
template <class Predicate>
Millis firstTimeThat(Millis from, Millis to, Predicate holds) {
    while (from < to) {
        if (const Millis middle = std::midpoint(from, to); holds(middle)) {
            to = middle;
        } else {
            from = middle + 1;
        }
    }
    return to;
}

} // namespace

CommitWaits::CommitWaits(const Execution& execution, const PhysicalStamps& physical)
    : waiting_(execution.order().eventIdLimit()) {
    for (std::size_t lane = 0; lane < execution.order().laneCount(); ++lane) {
        findEnds(execution, physical, lane);
        EventId longest;
        Millis longestEnd = limits::time.min;
        for (const EventId event : execution.trace().lane(lane).events) {
            if (const std::optional<Millis> own = end(event); own && *own > longestEnd) {
                longest = event;
                longestEnd = *own;
            }
            waiting_[event] = execution.timeline().time(event) < longestEnd ? longest : EventId();
        }
    }
}

/// The clock may be set during a wait, so waits are carried from era to era, the smallest stamp ending first.
void CommitWaits::findEnds(const Execution& execution, const PhysicalStamps& physical, std::size_t lane) {
    constexpr Millis farFuture = 1000 * limits::totalCorrection;
    const Process& process = execution.trace().lane(lane);
    const auto eras = physical.eras(lane);
    std::set<std::pair<Millis, EventId>> pending;
    auto event = process.events.begin();
    for (std::size_t index = 0; index < eras.size(); ++index) {
        const PhysicalStamps::Era& era = eras[index];
        const PhysicalStamps::Era next =
            index + 1 < eras.size() ? eras[index + 1] : PhysicalStamps::Era{.from = farFuture};
        for (; event != process.events.end() && *event != next.start; ++event) {
            if (execution.trace().performs(*event, ops::commit)) {
                pending.emplace(physical.interval(*event).latest, *event);
            }
        }
        const auto isOver = [&](Millis time) {
            return TrueTimeInterval::around(era.clock.wall(time), process.clocks.uncertainty)
                .isAfter(pending.begin()->first);
        };
        for (; !pending.empty() && isOver(next.from); pending.erase(pending.begin())) {
            const EventId commit = pending.begin()->second;
            ends_[commit] = firstTimeThat(std::max(era.from, execution.timeline().time(commit)), next.from, isOver);
        }
    }
}

std::optional<Millis> CommitWaits::end(EventId event) const {
    const auto found = ends_.find(event);
    return found == ends_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace lightcone
