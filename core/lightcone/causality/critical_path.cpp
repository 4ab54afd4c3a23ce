#include <lightcone/causality/critical_path.h>

#include <algorithm>
#include <map>

namespace lightcone {
namespace {

using ClockShift = std::chrono::nanoseconds;
/// By the lanes that send and receive.
using ShortestFlights = std::map<std::pair<std::size_t, std::size_t>, std::chrono::nanoseconds>;

ShortestFlights shortestFlightsOf(const CausalOrder& order, const EventTimes& readings) {
    ShortestFlights shortest;
    for (const EventId event : order.sorted()) {
        for (const MessageId message : order.receives(event)) {
            const EventId sender = order.sender(message);
            const auto left = readings[sender];
            const auto arrived = readings[event];
            if (left && arrived && order.lane(sender) != order.lane(event)) {
                const auto flight = *arrived - *left;
                auto& kept = shortest.try_emplace({order.lane(sender), order.lane(event)}, flight).first->second;
                kept = std::min(kept, flight);
            }
        }
    }
    return shortest;
}

/// By Bellman and Ford. All zero if no shifts will do, as when a clock was set meanwhile.
std::vector<ClockShift> leastClockShifts(std::size_t laneCount, const ShortestFlights& flights) {
    constexpr std::size_t mostSteps = 50'000'000;
    constexpr ClockShift largest{(std::int64_t{1} << 62U) - 1}; // No sum with a reading overflows.
    std::vector<ClockShift> shifts(laneCount);
    for (std::size_t round = 0; round <= laneCount && round * flights.size() <= mostSteps; ++round) {
        bool isSettled = true;
        for (const auto& [lanes, flight] : flights) {
            if (const ClockShift needed = shifts[lanes.first] - flight; needed > shifts[lanes.second]) {
                shifts[lanes.second] = std::min(needed, largest);
                isSettled = false;
            }
        }
        if (isSettled) {
            return shifts;
        }
    }
    return std::vector<ClockShift>(laneCount);
}

} // namespace

AlignedTimes alignTimes(const CausalOrder& order, EventTimes readings) {
    const std::vector<ClockShift> shifts = leastClockShifts(order.laneCount(), shortestFlightsOf(order, readings));
    AlignedTimes aligned{.times = std::move(readings),
                         .shiftedClocks = shifts.size() - std::ranges::count(shifts, ClockShift::zero())};
    for (const EventId event : order.sorted()) {
        auto& time = aligned.times[event];
        if (time) {
            *time += shifts[order.lane(event)];
        }
        const auto own = time;
        order.forEachCause(event, [&](EventId cause) { time = std::max(time, aligned.times[cause]); });
        aligned.delayedEvents += own && time != own ? 1 : 0;
    }
    return aligned;
}

Chain criticalPath(const CausalOrder& order, const EventTimes& times, EventId target,
                   const Table<EventId, EventId>& localCauses) {
    Chain path;
    for (EventId event = target;; event = path.back().from) {
        Link last{.from = localCauses.size() > 0 ? localCauses[event] : order.previous(event), .to = event};
        for (const MessageId message : order.receives(event)) {
            if (const EventId sender = order.sender(message); !last.from || times[sender] >= times[last.from]) {
                last = {.from = sender, .to = event, .message = message};
            }
        }
        if (!last.from || !times[last.from]) {
            break;
        }
        path.push_back(last);
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace lightcone
