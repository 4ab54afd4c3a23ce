#include "notation/logged.h"

#include "base/strings.h"

namespace lightcone {

std::vector<Records::Entry> loggedClock(const Trace& trace, EventId event) {
    std::vector<Records::Entry> clock;
    trace.records().readClock(event, clock);
    // A removed process has no name, which is quicker to see than that it has no lane.
    std::erase_if(clock, [&](Records::Entry entry) { return trace.process(entry.host).name.empty(); });
    return clock;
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
