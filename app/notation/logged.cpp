#include "notation/logged.h"

#include "base/strings.h"

#include <algorithm>

namespace lightcone {
namespace {

/// `clock` is only room to work in.
std::optional<Count> ownEntry(const Trace& trace, EventId event, std::vector<Records::Entry>& clock) {
    if (!trace.records().has(event)) {
        return std::nullopt;
    }
    trace.records().readClock(event, clock);
    const auto own = std::ranges::find(clock, trace.processOf(event), &Records::Entry::host);
    return own != clock.end() ? std::optional(own->count) : std::nullopt;
}

} // namespace

std::vector<Records::Entry> loggedClock(const Trace& trace, EventId event) {
    std::vector<Records::Entry> clock;
    trace.records().readClock(event, clock);
    // A removed process has no name, which is quicker to see than that it has no lane.
    std::erase_if(clock, [&](Records::Entry entry) { return trace.process(entry.host).name.empty(); });
    return clock;
}

std::optional<Count> loggedCounter(const Trace& trace, EventId event) {
    std::vector<Records::Entry> clock;
    return ownEntry(trace, event, clock);
}

EventId recordCounted(const Trace& trace, ProcessId host, Count counter) {
    // A faulty log's counters need not rise, so each is looked at.
    std::vector<Records::Entry> clock;
    const std::vector<EventId>& events = trace.process(host).events;
    const auto found =
        std::ranges::find_if(events, [&](EventId event) { return ownEntry(trace, event, clock) == counter; });
    return found != events.end() ? *found : EventId();
}

QString spellLoggedClock(const Trace& trace, EventId event) {
    QStringList entries;
    for (const auto [host, count] : loggedClock(trace, event)) {
        if (trace.records().stamps() == Records::Stamps::Lamport) {
            return QString::number(count);
        }
        entries << printable(fromUtf8(trace.process(host).name)) + ':' + QString::number(count);
    }
    return '{' + entries.join(", ") + '}';
}

Fault faultAt(const Records& records, EventId event, Cause cause) {
    const auto [file, line] = records.position(event);
    return {.cause = std::move(cause),
            .place = {.line = static_cast<qsizetype>(line), .column = 1},
            .file = fromUtf8(file)};
}

} // namespace lightcone
