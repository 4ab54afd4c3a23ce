#include "base/json.h"
#include "export/text/shiviz_losses.h"
#include "export/writers.h"
#include "language/language.h"

#include <lightcone/causality/fold.h>
#include <lightcone/clocks/vector_clock.h>

#include <QRegularExpression>

namespace lightcone {
namespace {

struct LogHost {
    QByteArray name;
    QByteArray key; ///< In JSON.
};

std::vector<LogHost> logHostsOf(const Analysis& analysis) {
    static const QRegularExpression space(R"([\s\x{FEFF}])", QRegularExpression::UseUnicodePropertiesOption);
    std::vector<LogHost> hosts;
    for (const ProcessId process : analysis.trace().processes()) {
        QByteArray name = analysis.nameOf(process).replace(space, "_").toUtf8();
        while (std::ranges::count(hosts, name, &LogHost::name) > 0) {
            name += '_';
        }
        hosts.push_back({.name = name, .key = jsonText(QString(name))});
    }
    return hosts;
}

/// One line, never empty, that no reader takes for a record or a delimiter.
QByteArray logLabelOf(const Analysis& analysis, EventId event) {
    static const QRegularExpression record(R"(^\S+ \{.*\}$|^===.*===$)");
    const QString label = printable(fromUtf8(analysis.trace().label(event, currentLanguage().code))).trimmed();
    if (label.isEmpty()) {
        return analysis.trace().missing(event) > 0 ? "(missing)" : analysis.nameOf(event).toUtf8();
    }
    return (label.contains(record) ? label + " ." : label).toUtf8();
}

} // namespace

void writeShiViz(const ExportJob& job, Transcript& out) {
    const Analysis& analysis = *job.analysis;
    constexpr Count mostFilledIn = 100'000;
    const Trace& trace = analysis.trace();
    Count missing = 0;
    for (const auto& [event, operations] : trace.operations()) {
        missing += trace.missing(event);
    }
    out << "(?<host>\\S+) (?<clock>\\{.*\\})\\n(?<event>.*)\n\n";
    if (missing > mostFilledIn || trace.performs("repeat")) {
        out.warn(faults::Renumbered{});
    }
    const std::vector<LogHost> hosts = logHostsOf(analysis);
    const auto step = [&](EventId event, VectorClock& own, Carried<VectorClock> carried) {
        const std::size_t lane = analysis.order().lane(event);
        for (const VectorClock* clock : carried) {
            own.merge(*clock);
        }
        for (Count left = missing > mostFilledIn ? 1 : std::max<Count>(trace.missing(event), 1); left > 0; --left) {
            own.tick(lane);
            out << hosts[lane].name;
            const char* separator = " {";
            for (std::size_t other = 0; other < own.size(); ++other) {
                if (own[other] > 0) {
                    out << std::exchange(separator, ", ") << hosts[other].key << ":"
                        << QByteArray::number(static_cast<qulonglong>(own[other]));
                }
            }
            out << "}\n" << logLabelOf(analysis, event) << "\n";
        }
    };
    fold(analysis.order(), analysis.timeline().events(), std::vector<VectorClock>(hosts.size()), step);
}

} // namespace lightcone
