#include "support/reachability.h"

namespace lightcone::testing {

Reachability::Reachability(const Trace& trace) {
    std::multimap<EventId, std::pair<EventId, int>> edges;
    for (const ProcessId process : trace.processes()) {
        const std::vector<EventId>& lane = trace.process(process).events;
        events_.insert(events_.end(), lane.begin(), lane.end());
        for (std::size_t index = 1; index < lane.size(); ++index) {
            edges.emplace(lane[index - 1], std::pair(lane[index], 0));
        }
    }
    for (const Receipt& receipt : trace.receipts()) {
        edges.emplace(trace.sender(receipt.message), std::pair(receipt.event, 1));
    }
    for (const EventId start : events_) {
        std::map<EventId, int>& reached = reached_[start];
        for (std::vector<std::pair<EventId, int>> open{{start, 0}}; !open.empty();) {
            const auto [event, messages] = open.back();
            open.pop_back();
            for (auto [edge, end] = edges.equal_range(event); edge != end; ++edge) {
                const auto [next, cost] = edge->second;
                if (!reached.contains(next) || messages + cost < reached[next]) {
                    open.emplace_back(next, reached[next] = messages + cost);
                }
            }
        }
    }
}

} // namespace lightcone::testing
