#include <lightcone/causality/cut.h>

#include <algorithm>

namespace lightcone {

Cut Cut::through(const CausalOrder& order, std::span<const EventId> events) {
    Cut cut{std::vector<std::size_t>(order.laneCount())};
    for (const EventId event : events) {
        std::size_t& count = cut.counts[order.lane(event)];
        count = std::max(count, order.position(event) + 1);
    }
    return cut;
}

std::vector<EventId> Cut::frontier(const Trace& trace) const {
    std::vector<EventId> events;
    for (std::size_t lane = 0; lane < counts.size(); ++lane) {
        if (counts[lane] > 0) {
            events.push_back(trace.lane(lane).events[counts[lane] - 1]);
        }
    }
    return events;
}

CutReport examine(const Trace& trace, const CausalOrder& order, const Cut& cut) {
    const auto inside = [&](EventId event) { return cut.contains(order, event); };
    CutReport report;
    for (const MessageId message : trace.messages()) {
        const auto receivers = order.receivers(message);
        if (!inside(order.sender(message)) && std::ranges::any_of(receivers, inside)) {
            report.orphans.push_back(message);
        } else if (inside(order.sender(message)) && (receivers.empty() || !std::ranges::all_of(receivers, inside))) {
            report.inTransit.push_back(message);
        }
    }
    return report;
}

Cut withCauses(const CausalOrder& order, Cut cut) {
    for (std::size_t index = order.sorted().size(); index > 0; --index) {
        if (const EventId event = order.sorted()[index - 1]; cut.contains(order, event)) {
            for (const MessageId message : order.receives(event)) {
                std::size_t& count = cut.counts[order.lane(order.sender(message))];
                count = std::max(count, order.position(order.sender(message)) + 1);
            }
        }
    }
    return cut;
}

} // namespace lightcone
