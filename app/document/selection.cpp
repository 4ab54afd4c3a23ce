#include "document/selection.h"

namespace lightcone {

Selection Selection::afterPicking(EventId event) const {
    if (picked.size() != 1) {
        return {.picked = {event}, .focus = event};
    }
    return picked.front() == event ? Selection{.focus = event}
                                   : Selection{.picked = {picked.front(), event}, .focus = event};
}

std::vector<EventId> Selection::groupOf(EventId event) const {
    std::vector<EventId> events = group;
    const bool isInGroup = std::erase(events, event) > 0;
    events.insert(events.begin(), event);
    events.resize(isInGroup ? events.size() : 1);
    return events;
}

Selection Selection::within(const Trace& trace) const {
    Selection kept = *this;
    std::erase_if(kept.picked, [&](EventId event) { return !trace.has(event); });
    std::erase_if(kept.group, [&](EventId event) { return !trace.has(event); });
    if (!trace.has(focused<EventId>()) && !trace.has(focused<MessageId>()) && !trace.has(focused<ProcessId>())) {
        kept.focus = {};
    }
    return kept;
}

} // namespace lightcone
