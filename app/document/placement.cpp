#include "document/placement.h"

#include <algorithm>
#include <cmath>

namespace lightcone {
namespace {

/// The time that takes up that much of a lane.
Millis durationOf(const Layout& layout, double length) {
    return std::max<Millis>(1, std::llround(length / layout.axis->scale()));
}

} // namespace

intents::MoveEvent moveToTime(const Layout& layout, EventId event, Millis time, bool later) {
    const Analysis& analysis = *layout.analysis;
    std::size_t position = 0;
    for (const EventId other : analysis.trace().lane(analysis.order().lane(event)).events) {
        const Millis otherTime = analysis.timeline().time(other);
        position += other != event && (otherTime < time || (otherTime == time && later)) ? 1 : 0;
    }
    return {.event = event, .position = position, .time = time};
}

edits::Spot spotAt(const Layout& layout, std::size_t lane, double along) {
    return {.process = layout.analysis->trace().processes()[lane],
            .position = layout.positionAt(lane, along),
            .time = layout.axis->timeAt(along)};
}

edits::Spot spotInGap(const Layout& layout, std::size_t lane, std::size_t position, Millis earliest) {
    const Analysis& analysis = *layout.analysis;
    const std::vector<EventId>& events = analysis.trace().lane(lane).events;
    const Millis after =
        std::max(earliest, position > 0 ? analysis.timeline().time(events[position - 1]) : layout.axis->timeAt(0));
    Millis time = std::min(after + std::max(Timeline::defaultGap, durationOf(layout, 55)), limits::time.max);
    if (position < events.size()) {
        time = std::min(time, std::midpoint(after, analysis.timeline().time(events[position])));
    }
    return {.process = analysis.trace().processes()[lane], .position = position, .time = time};
}

intents::MoveEvent slide(const Layout& layout, EventId event, double along) {
    const CausalOrder& order = layout.analysis->order();
    along = std::max(along, 1.0);
    for (const MessageId message : order.receives(event)) {
        along = std::max(along, layout.events[order.sender(message)].along + 1);
    }
    const edits::Spot spot = spotAt(layout, order.lane(event), along);
    const std::size_t position = spot.position > order.position(event) ? spot.position - 1 : spot.position;
    return {.event = event, .position = position, .time = spot.time};
}

intents::MoveEvent nudge(const Layout& layout, EventId event, bool later) {
    // Steps are in time: steps in length would only ever push a neighbour's label along, and never pass it.
    constexpr double step = 45;
    const Analysis& analysis = *layout.analysis;
    const Millis now = analysis.timeline().time(event);
    const double along = layout.events[event].along;
    if (later) {
        return moveToTime(layout, event, std::max(now + durationOf(layout, step), layout.axis->timeAt(along + step)),
                          true);
    }
    Millis time = std::min(now - durationOf(layout, step), layout.axis->timeAt(along - step));
    for (const MessageId message : analysis.order().receives(event)) {
        time = std::max(time, std::min(now, analysis.timeline().time(analysis.order().sender(message)) + 1));
    }
    return time == now ? intents::MoveEvent{.event = event, .position = analysis.order().position(event), .time = now}
                       : moveToTime(layout, event, time, false);
}

MessageId multicastFrom(const Execution& execution, EventId sender, ProcessId target) {
    for (const MessageId message : execution.order().sends(sender)) {
        const auto receivers = execution.order().receivers(message);
        if (!receivers.empty() && std::ranges::none_of(receivers, [&](EventId event) {
                return execution.trace().processOf(event) == target;
            })) {
            return message;
        }
    }
    return {};
}

} // namespace lightcone
