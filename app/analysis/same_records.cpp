#include "analysis/same_records.h"

namespace lightcone {
namespace {

constexpr std::size_t recordsTried = 64;

Count ownCounterOf(const Trace& trace, EventId record, std::vector<Records::Entry>& clock) {
    trace.records().readClock(record, clock);
    const auto own = std::ranges::find(clock, trace.processOf(record), &Records::Entry::host);
    return own != clock.end() ? own->count : 0;
}

/// Without their hosts, whose ids and even names may differ between readings.
std::vector<Count> sortedCountsOf(const Trace& trace, EventId record) {
    std::vector<Records::Entry> clock;
    trace.records().readClock(record, clock);
    std::vector<Count> counts(clock.size());
    std::ranges::transform(clock, counts.begin(), &Records::Entry::count);
    std::ranges::sort(counts);
    return counts;
}

} // namespace

bool SameRecords::applies(const Trace& from, const Trace& to) {
    return from.records().position(EventId(0)).line > 0 && to.records().position(EventId(0)).line > 0;
}

bool SameRecords::isAlike(EventId record, EventId other) const {
    const Trace& from = from_->trace();
    const Trace& to = to_->trace();
    if (!to.records().has(other)) {
        return false;
    }
    const std::vector<Count> counts = sortedCountsOf(from, record);
    // A label may have been only half written.
    return counts == sortedCountsOf(to, other) &&
           (!counts.empty() || to.label(other, {}).starts_with(from.label(record, {})));
}

EventId SameRecords::findNearby(EventId record, ProcessId host) const {
    const std::vector<EventId>& events = to_->trace().process(host).events;
    const std::size_t position = from_->order().position(record);
    const std::size_t line = from_->trace().records().position(record).line;
    for (std::size_t step = 0; step < recordsTried; ++step) {
        // Before the first, it wraps round to beyond the last.
        const std::size_t at = step % 2 == 0 ? position + (step / 2) : position - (step / 2) - 1;
        if (at < events.size() && to_->trace().records().position(events[at]).line == line &&
            isAlike(record, events[at])) {
            return events[at];
        }
    }
    return {};
}

const std::vector<SameRecords::Row>& SameRecords::rowsOf(ProcessId host) const {
    std::vector<Row>& rows = rows_[host];
    if (rows.empty()) {
        const Trace& trace = to_->trace();
        std::vector<Records::Entry> clock;
        Count counter = 0;
        for (const EventId event : trace.process(host).events) {
            counter = trace.records().has(event) ? ownCounterOf(trace, event, clock) : counter + trace.missing(event);
            rows.push_back({.counter = counter, .line = trace.records().position(event).line, .event = event});
        }
        if (!std::ranges::is_sorted(rows)) {
            std::ranges::sort(rows);
        }
    }
    return rows;
}

EventId SameRecords::find(EventId event, ProcessId host) const {
    const Trace& from = from_->trace();
    const bool isRecord = from.records().has(event);
    if (const EventId near = isRecord ? findNearby(event, host) : EventId()) {
        return near;
    }
    Count counter = 0;
    EventId record = event;
    for (; record && !from.records().has(record); record = from_->order().previous(record)) {
        counter += from.missing(record);
    }
    std::vector<Records::Entry> clock;
    counter += record ? ownCounterOf(from, record, clock) : 0;
    const std::vector<Row>& rows = rowsOf(host);
    const auto first = std::ranges::lower_bound(rows, counter, {}, &Row::counter);
    if (!isRecord) {
        return first != rows.end() ? first->event : EventId();
    }
    const Row wanted{.counter = counter, .line = from.records().position(event).line, .event = EventId(0)};
    if (const auto same = std::ranges::lower_bound(rows, wanted); same != rows.end() && isAlike(event, same->event)) {
        return same->event;
    }
    const std::span<const Row> tried =
        std::span(first, rows.end()).first(std::min<std::size_t>(rows.end() - first, recordsTried));
    const auto moved = std::ranges::find_if(
        tried, [&](const Row& row) { return row.counter == counter && isAlike(event, row.event); });
    return moved != tried.end() ? moved->event : EventId();
}

} // namespace lightcone
