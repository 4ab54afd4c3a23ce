#include <lightcone/causality/draft.h>
#include <lightcone/trace/checks.h>

#include <algorithm>

namespace lightcone::edits {

EventId Draft::eventAt(Endpoint endpoint) {
    const Spot* spot = std::get_if<Spot>(&endpoint);
    if (spot == nullptr) {
        return std::get<EventId>(endpoint);
    }
    const std::vector<EventId>& old = before_.trace().process(spot->process).events;
    const EventId event = trace_.addEvent(spot->process);
    const std::vector<EventId>& now = trace_.process(spot->process).events;
    const auto follower = spot->position < old.size() ? std::ranges::find(now, old[spot->position]) : now.end() - 1;
    place(event, static_cast<std::size_t>(follower - now.begin()), spot->time);
    return event;
}

void Draft::place(EventId event, std::size_t position, Millis time) {
    trace_.moveEvent(event, position);
    placed_[event] = time;
}

/// Two events stay as close as they were, so an edit never spreads what it does not touch.
Millis Draft::gapBetween(EventId cause, EventId effect, MessageId message) const {
    const Trace& old = before_.trace();
    if (!message && (placed_.contains(cause) || placed_.contains(effect))) {
        return 0;
    }
    if (!old.has(cause) || !old.has(effect)) {
        return clearance;
    }
    const Millis had = before_.timeline().time(effect) - before_.timeline().time(cause);
    const auto received = before_.order().receives(effect);
    const bool isNewArrow = message && std::ranges::find(received, message) == received.end();
    return isNewArrow && had <= 0 ? clearance : std::clamp<Millis>(had, 0, clearance);
}

Result<Execution> Draft::settle() && {
    auto order = CausalOrder::of(trace_);
    if (!order) {
        return std::unexpected(order.error());
    }
    Table<EventId, Millis> times(trace_.eventIdLimit());
    for (const EventId event : order->sorted()) {
        const auto placed = placed_.find(event);
        Millis time = placed != placed_.end() ? placed->second : before_.timeline().time(event);
        std::optional<Millis> latest;
        const auto follow = [&](EventId cause, MessageId message) {
            latest = std::max(latest.value_or(times[cause]), times[cause]);
            if (time < times[cause] + clearance) {
                time = std::max(time, times[cause] + gapBetween(cause, event, message));
            }
        };
        if (order->previous(event)) {
            follow(order->previous(event), {});
        }
        for (const MessageId message : order->receives(event)) {
            follow(order->sender(message), message);
        }
        times[event] = time;
        if (placed != placed_.end() || trace_.at(event) || time != latest.value_or(0) + Timeline::defaultGap) {
            trace_.setAt(event, time);
        }
    }
    if (auto problem = checkContents(trace_)) {
        return Result<Execution>(std::unexpect, std::move(*problem));
    }
    return Execution::ofOrdered(std::move(trace_), std::move(*order)); // Times do not change the order.
}

} // namespace lightcone::edits
