#include "support/diagrams.h"

#include "analysis/analysis.h"
#include "base/strings.h"
#include "support/random_traces.h"

namespace lightcone::testing {

std::string outlineOf(const Execution& execution) {
    const Analysis analysis(execution);
    const Trace& trace = analysis.trace();
    QStringList lines{fromUtf8(trace.preamble().title.in("en"))};
    for (const ProcessId process : trace.processes()) {
        lines << "process " + analysis.names().of(process);
        for (const EventId event : trace.process(process).events) {
            QStringList clauses;
            for (const MessageId message : analysis.order().sends(event)) {
                const bool isLost = analysis.order().receivers(message).empty();
                clauses << "send " + analysis.names().of(message) + '|' + fromUtf8(trace.label(message, "en")) +
                               (isLost ? " to " + QString::number(trace.laneOf(trace.heading(message))) : "");
            }
            for (const MessageId message : analysis.order().receives(event)) {
                clauses << "receive " + analysis.names().of(message);
            }
            clauses.sort();
            lines << analysis.names().of(event) + '|' + fromUtf8(trace.label(event, "en")) + '|' + clauses.join('|');
        }
    }
    return lines.join('\n').toStdString();
}

Execution withWordsFrom(const std::vector<std::string>& samples, const Execution& execution) {
    Trace trace = execution.trace();
    for (const EventId event : execution.order().sorted()) {
        if (below(4) == 0) {
            trace.setLabel(event, oneOf(samples));
            trace.setName(event, std::to_string(event.index()) + oneOf(samples));
        }
    }
    for (const MessageId message : trace.messages()) {
        if (below(3) == 0) {
            trace.setLabel(message, Text::plain(oneOf(samples)));
        } else if (below(3) == 0) {
            trace.setName(message, oneOf(samples) + '.' + std::to_string(message.index()));
        }
    }
    trace.setName(trace.processes().front(), oneOf(samples));
    return Execution::of(trace).value();
}

} // namespace lightcone::testing
