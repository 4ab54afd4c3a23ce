#include "import/log/host_lines.h"

#include "base/strings.h"
#include "import/log/log_faults.h"

#include <QCollator>

namespace lightcone {
namespace {

/// For each counter that a host lacks and others cite, the first record that does.
using Citations = std::map<Count, EventId>;

Table<ProcessId, Citations> findMissingCitations(const LogDraft& draft) {
    const Trace& trace = draft.trace;
    const auto counterOf = [&](EventId record) { return draft.counters[record]; };
    Table<ProcessId, Count> complete(trace.laneCount()); // It has every record up to this one.
    for (const ProcessId host : trace.processes()) {
        for (const EventId record : trace.process(host).events) {
            complete[host] += counterOf(record) == complete[host] + 1 ? 1 : 0;
        }
    }
    Table<ProcessId, Citations> missing(trace.laneCount());
    if (std::ranges::all_of(trace.processes(), [&](ProcessId host) { return draft.cited[host] <= complete[host]; })) {
        return missing;
    }
    Table<ProcessId, Count> lastChecked(trace.laneCount());
    std::vector<Records::Entry> clock;
    for (std::size_t index = 0; index < draft.records->size(); ++index) {
        draft.records->readClock(EventId(index), clock);
        for (const auto [host, count] : clock) {
            const Count checked = std::exchange(lastChecked[host], count);
            if (count > complete[host] && checked != count &&
                !std::ranges::binary_search(trace.process(host).events, count, {}, counterOf)) {
                missing[host].try_emplace(count, index);
            }
        }
    }
    return missing;
}

/// Its clock is empty or has an entry for its host, which therefore counts from 0.
bool statesZero(const LogDraft& draft, EventId record) {
    std::vector<Records::Entry> clock;
    draft.records->readClock(record, clock);
    return clock.empty() || std::ranges::count(clock, draft.trace.processOf(record), &Records::Entry::host) > 0;
}

void fillHost(LogDraft& draft, ProcessId host, const Citations& cited) {
    const QString name = fromUtf8(draft.trace.process(host).name);
    const std::vector<EventId> records = draft.trace.process(host).events;
    std::vector<EventId> line;
    line.reserve(records.size());
    Count last = 0;
    auto next = cited.begin();
    const auto standInUpTo = [&](Count end) {
        while (last < end) {
            const bool isCited = next != cited.end() && next->first <= end;
            const Count stop = isCited ? next->first : end;
            std::advance(next, isCited ? 1 : 0);
            line.push_back(draft.trace.addEvent(host));
            draft.trace.setOperations(line.back(), {{.name = "missing", .arguments = {std::to_string(stop - last)}}});
            draft.counters.append(stop);
            last = stop;
        }
    };
    const auto warn = [&](const Cause& cause, EventId place, EventId event) {
        draft.warnings.add(cause.kind(),
                           [&] { return Warning{.fault = faultAt(*draft.records, place, cause), .event = event}; });
    };
    for (const EventId record : records) {
        const Count counter = draft.counters[record];
        if (counter == last) {
            draft.trace.setOperations(record, {{.name = "repeat"}});
            if (!line.empty() || !statesZero(draft, record)) {
                warn(counter == 0 ? Cause(faults::CounterNotStarted{.host = name})
                                  : faults::RepeatedCounter{.host = name, .counter = counter},
                     record, record);
            }
        } else if (const Count first = last + 1; counter > first) {
            standInUpTo(counter - 1);
            warn(faults::Gap{.host = name, .first = first, .last = counter - 1}, record, line.back());
        }
        line.push_back(record);
        last = counter;
    }
    if (next != cited.end()) {
        const auto [counter, citer] = *next;
        warn(records.empty() ? Cause(faults::AbsentHost{.host = name})
                             : faults::CitedPastEnd{.host = name, .counter = counter, .last = last},
             citer, citer);
        standInUpTo(cited.rbegin()->first);
    }
    draft.trace.arrange(host, std::move(line));
}

/// A record with no count of its own stays before the host's first if there is one, or if its clock says 0 in so many
/// words: it did not tick. Any other is taken to follow the one above it.
void fillInCounters(LogDraft& draft, ProcessId host) {
    const std::vector<EventId>& records = draft.trace.process(host).events;
    const auto counterOf = [&](EventId record) { return draft.counters[record]; };
    if (std::ranges::find(records, 0U, counterOf) == records.end()) {
        return;
    }
    std::vector<Records::Entry> clock;
    draft.records->readClock(records.front(), clock);
    const bool countsLater = std::ranges::find(records, 1U, counterOf) != records.end() ||
                             (draft.cited[host] == 0 && std::ranges::count(clock, host, &Records::Entry::host) > 0);
    Count last = 0;
    for (const EventId record : records) {
        if (counterOf(record) == 0 && (last > 0 || !countsLater)) {
            draft.counters[record] = last + 1;
            draft.warnings.add<faults::NoOwnEntry>([&] {
                const faults::NoOwnEntry cause{.host = fromUtf8(draft.trace.process(host).name), .taken = last + 1};
                return Warning{.fault = faultAt(*draft.records, record, cause), .event = record};
            });
        }
        last = counterOf(record);
    }
}

/// If all that the log lacks is how its hosts began, it is the tail of a longer one, which is no fault.
void excuseExcerpt(LogDraft& draft) {
    const Trace& trace = draft.trace;
    const auto lateHosts = std::ranges::count_if(trace.processes(), [&](ProcessId host) {
        const std::vector<EventId>& line = trace.process(host).events;
        const auto isRecord = [&](EventId event) { return draft.records->has(event); };
        return !line.empty() && !isRecord(line.front()) && std::ranges::any_of(line, isRecord);
    });
    if (lateHosts == 0 || std::cmp_not_equal(lateHosts, draft.warnings.count<faults::Gap>()) ||
        draft.warnings.count<faults::RepeatedCounter>() > 0) {
        return;
    }
    draft.warnings.withdraw<faults::Gap, faults::AbsentHost, faults::LayoutGuessed>();
    draft.warnings.withdrawIf([](const Warning& warning) { // The cut may go through a record.
        return warning.fault.cause.is<faults::Unmatched>() && warning.fault.place.line == 1;
    });
    draft.warnAt(EventId(0), faults::LogExcerpt{}, Warning::Severity::Notice);
}

} // namespace

void sortHosts(Trace& trace) {
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::vector<ProcessId> hosts(trace.processes().begin(), trace.processes().end());
    std::ranges::stable_sort(hosts, collator, [&](ProcessId host) { return fromUtf8(trace.process(host).name); });
    for (std::size_t lane = 0; lane < hosts.size(); ++lane) {
        trace.moveProcess(hosts[lane], lane);
    }
}

void arrangeHosts(LogDraft& draft) {
    const auto counterOf = [&](EventId record) { return draft.counters[record]; };
    for (const ProcessId host : draft.trace.processes()) {
        fillInCounters(draft, host);
        if (!std::ranges::is_sorted(draft.trace.process(host).events, {}, counterOf)) {
            std::vector<EventId> records = draft.trace.process(host).events;
            std::ranges::stable_sort(records, {}, counterOf);
            draft.trace.arrange(host, std::move(records));
        }
    }
    const Table<ProcessId, Citations> missing = findMissingCitations(draft);
    for (const ProcessId host : draft.trace.processes()) {
        fillHost(draft, host, missing[host]);
    }
    excuseExcerpt(draft);
    if (!draft.keepsHostOrder) {
        sortHosts(draft.trace);
    }
}

} // namespace lightcone
