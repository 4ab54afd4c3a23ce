#include <lightcone/clocks/interval_tree_stamps.h>

#include <algorithm>

namespace lightcone {
namespace {

/// As evenly as forks can, from left to right.
std::vector<IntervalTreeClock> foundingClocks(const Execution& execution) {
    std::vector<std::size_t> founders;
    for (std::size_t lane = 0; lane < execution.order().laneCount(); ++lane) {
        if (const std::vector<EventId>& events = execution.trace().lane(lane).events;
            events.empty() || execution.order().receives(events.front()).empty()) {
            founders.push_back(lane);
        }
    }
    std::vector shares{IntervalTreeClock::seed()};
    for (std::ptrdiff_t next = 0; shares.size() < founders.size(); next = (next + 2) % std::ssize(shares)) {
        IntervalTreeClock half = shares[next].fork();
        shares.insert(shares.begin() + next + 1, std::move(half));
    }
    std::vector<IntervalTreeClock> clocks(execution.order().laneCount());
    for (std::size_t index = 0; index < founders.size(); ++index) {
        clocks[founders[index]] = shares[index];
    }
    return clocks;
}

} // namespace

Table<EventId, IntervalTreeStep> intervalTreeSteps(const Execution& execution) {
    const CausalOrder& order = execution.order();
    Table<EventId, IntervalTreeStep> steps(order.eventIdLimit());
    std::vector<IntervalTreeClock> clocks = foundingClocks(execution);
    for (const EventId event : order.sorted()) {
        IntervalTreeClock& own = clocks[order.lane(event)];
        steps[event].own = own;
        own.join({steps[event].gift, {}});
        for (const MessageId message : order.receives(event)) {
            own.join(steps[order.sender(message)].stamp.peek());
        }
        own.event();
        steps[event].stamp = own;

        const bool retires = execution.trace().performs(event, ops::retire);
        EventId heir;
        for (const MessageId message : order.sends(event)) {
            for (const EventId receiver : order.receivers(message)) {
                heir = retires && !heir ? receiver : heir;
                if (receiver != heir && !order.previous(receiver) && order.receives(receiver).front() == message) {
                    steps[receiver].gift = steps[receiver].gift.sum(own.fork().id());
                }
            }
        }
        if (heir) {
            steps[heir].gift = steps[heir].gift.sum(own.id());
        }
    }
    return steps;
}

} // namespace lightcone
