#include <lightcone/causality/timeline.h>

#include <algorithm>
#include <numeric>

namespace lightcone {
namespace {

/// An event's depth is the length of the longest chain that ends at it. Counting sorts them in linear time.
std::vector<EventId> byDepthThenLane(const CausalOrder& order) {
    std::vector<std::size_t> laneStarts(order.laneCount());
    for (std::size_t lane = 1; lane < laneStarts.size(); ++lane) {
        laneStarts[lane] = laneStarts[lane - 1] + order.laneSize(lane - 1);
    }
    std::vector<EventId> byLane(order.sorted().size());
    Table<EventId, std::uint32_t> depths(order.eventIdLimit());
    std::vector<std::uint32_t> depthStarts;
    for (const EventId event : order.sorted()) {
        std::uint32_t depth = 0;
        order.forEachCause(event, [&](EventId cause) { depth = std::max(depth, depths[cause] + 1); });
        depths[event] = depth;
        depthStarts.resize(std::max<std::size_t>(depthStarts.size(), depth + 1));
        ++depthStarts[depth];
        byLane[laneStarts[order.lane(event)] + order.position(event)] = event;
    }
    std::exclusive_scan(depthStarts.begin(), depthStarts.end(), depthStarts.begin(), std::uint32_t{0});
    std::vector<EventId> events(byLane.size());
    for (const EventId event : byLane) {
        events[depthStarts[depths[event]]++] = event;
    }
    return events;
}

} // namespace

Result<Timeline> Timeline::of(const Trace& trace, const CausalOrder& order) {
    // For each event, the earliest stated time at or after it, and whose it is.
    struct Deadline {
        Millis time = limits::time.max;
        EventId owner;
    };
    bool anyStated = false;
    for (std::size_t index = 0; index < order.eventIdLimit() && !anyStated; ++index) {
        anyStated = trace.at(EventId(index)).has_value();
    }
    Table<EventId, Deadline> deadlines(anyStated ? order.eventIdLimit() : 0);
    const auto sorted = order.sorted();
    for (std::size_t index = anyStated ? sorted.size() : 0; index-- > 0;) {
        const EventId event = sorted[index];
        Deadline& deadline = deadlines[event];
        if (const std::optional<Millis> at = trace.at(event)) {
            if (!limits::time.contains(*at)) {
                return std::unexpected(OutOfRange{.value = *at, .range = limits::time});
            }
            if (*at > deadline.time) {
                return std::unexpected(TimeRunsBackward{.cause = event, .effect = deadline.owner});
            }
            deadline = {.time = *at, .owner = event};
        }
        order.forEachCause(event, [&](EventId cause) {
            if (deadline.time < deadlines[cause].time) {
                deadlines[cause] = deadline;
            }
        });
    }

    Timeline timeline;
    timeline.times_.resize(order.eventIdLimit());
    for (const EventId event : sorted) {
        std::optional<Millis> latest;
        order.forEachCause(event, [&](EventId cause) {
            latest = std::max(latest.value_or(limits::time.min), timeline.times_[cause]);
        });
        const Millis implied = latest.value_or(0) + defaultGap;
        timeline.times_[event] =
            anyStated ? trace.at(event).value_or(std::min(implied, deadlines[event].time)) : implied;
    }
    timeline.arrange(order);
    return timeline;
}

void Timeline::arrange(const CausalOrder& order) {
    events_ = byDepthThenLane(order);
    // Where no time is stated, the deeper event is the later one already.
    const auto timeOf = [this](EventId event) { return times_[event]; };
    if (!std::ranges::is_sorted(events_, {}, timeOf)) {
        std::ranges::stable_sort(events_, {}, timeOf);
    }
    ranks_.resize(order.eventIdLimit());
    for (std::uint32_t rank = 0; const EventId event : events_) {
        ranks_[event] = rank++;
    }
}

} // namespace lightcone
