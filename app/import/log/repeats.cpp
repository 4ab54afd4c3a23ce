#include "import/log/repeats.h"

#include "import/log/log_faults.h"
#include "notation/logged.h"

namespace lightcone {

bool haveSameClock(const Records& records, EventId a, EventId b) {
    const auto entriesOf = [&](EventId record) {
        std::vector<Records::Entry> clock;
        records.readClock(record, clock);
        std::vector<std::pair<ProcessId, Count>> entries;
        for (const auto [host, count] : clock) {
            if (count > 0) {
                entries.emplace_back(host, count);
            }
        }
        std::ranges::sort(entries);
        return entries;
    };
    return records.has(a) && records.has(b) && entriesOf(a) == entriesOf(b);
}

bool someRepeatHasNews(const LogDraft& draft) {
    return std::ranges::any_of(draft.trace.processes(), [&](ProcessId host) {
        const std::vector<EventId>& line = draft.trace.process(host).events;
        return std::ranges::adjacent_find(line, [&](EventId before, EventId record) {
                   return draft.counters[before] == draft.counters[record] &&
                          !haveSameClock(*draft.records, before, record);
               }) != line.end();
    });
}

Execution explainRepeats(const Execution& execution, Warnings& warnings) {
    constexpr Ticks withoutReceives{.receive = false};
    const auto fits = [&](EventId event) {
        return execution.order().ticks(event, withoutReceives) == (execution.trace().stride(event) > 0);
    };
    if (!execution.trace().performs("repeat") || !std::ranges::all_of(execution.order().sorted(), fits)) {
        return execution;
    }
    Trace trace = execution.trace();
    trace.preamble().rules.ticks = withoutReceives;
    EventId first;
    for (const auto& [event, operations] : execution.trace().operations()) {
        if (execution.trace().stride(event) == 0) {
            trace.setOperations(event, {});
            first = first ? first : event;
        }
    }
    warnings.withdraw<faults::RepeatedCounter, faults::CounterNotStarted>();
    warnings.add<faults::ReceivesDoNotTick>(
        [&] { return Warning{.fault = faultAt(trace.records(), first, faults::ReceivesDoNotTick{}), .event = first}; });
    return Execution::of(std::move(trace)).value();
}

} // namespace lightcone
