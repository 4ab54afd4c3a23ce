#include "analysis/namesakes.h"

#include <unordered_map>

namespace lightcone {

EventId namesakeOf(EventId event, const Analysis& from, const Analysis& to) {
    return from.trace().has(event) ? to.names().findEvent(from.names().of(event)) : EventId();
}

ProcessId namesakeOf(ProcessId process, const Analysis& from, const Analysis& to) {
    return from.trace().has(process) ? to.trace().findProcess(from.trace().process(process).name) : ProcessId();
}

Table<EventId, EventId> namesakes(const Analysis& from, const Analysis& to) {
    std::unordered_map<std::string, EventId> named;
    for (const EventId event : to.order().sorted()) {
        named.emplace(to.names().utf8(event), event);
    }
    Table<EventId, EventId> table(from.order().eventIdLimit());
    for (const EventId event : from.order().sorted()) {
        table[event] = named[from.names().utf8(event)];
    }
    return table;
}

} // namespace lightcone
