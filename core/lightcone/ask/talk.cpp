#include <lightcone/ask/talk.h>

#include <algorithm>

namespace lightcone::ask {

Talk::Talk(Execution execution) : execution_(std::move(execution)) {
    for (const EventId event : execution_.timeline().events()) {
        for (const MessageId message : execution_.order().sends(event)) {
            addHops(event, message);
        }
    }
    std::vector<HopId> ids;
    ids.reserve(hops_.size());
    for (std::size_t index = 0; index < hops_.size(); ++index) {
        ids.emplace_back(index);
    }
    const std::size_t limit = execution_.trace().eventIdLimit();
    sent_ = {limit, ids, [this](HopId hop) { return hops_[hop].sender; }, std::identity()};
    std::erase_if(ids, [this](HopId hop) { return !hops_[hop].receiver; });
    received_ = {limit, ids, [this](HopId hop) { return hops_[hop].receiver; }, std::identity()};
}

void Talk::addHops(EventId sender, MessageId message) {
    const Trace& trace = execution_.trace();
    const CausalOrder& order = execution_.order();
    const ProcessId from = trace.processOf(sender);
    std::vector<EventId> receivers(order.receivers(message).begin(), order.receivers(message).end());
    if (receivers.empty() && trace.heading(message) != from) {
        hops_.append({.sender = sender, .from = from, .to = trace.heading(message)});
    }
    std::ranges::sort(receivers, {}, [&](EventId one) { return std::pair(order.lane(one), order.position(one)); });
    ProcessId last;
    for (const EventId receiver : receivers) {
        if (const ProcessId to = trace.processOf(receiver); to != from && to != last) {
            hops_.append({.sender = sender, .receiver = receiver, .from = from, .to = to});
            last = to;
        }
    }
}

} // namespace lightcone::ask
