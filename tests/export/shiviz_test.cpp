#include "export/text/shiviz_losses.h"
#include "import/open.h"
#include "notation/logged.h"
#include "notation/writing/trace_writer.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <lightcone/causality/cones.h>
#include <lightcone/causality/edits.h>

namespace lightcone::testing {
namespace {

template <class Kind>
bool warnsOf(const Exported<QByteArray>& log) {
    return std::ranges::any_of(log.warnings, [](const Fault& warning) { return warning.cause.is<Kind>(); });
}

Reading reopened(const QByteArray& log) {
    return openSource({.paths = {"exported"}, .text = log}).value();
}

Execution withTreacherousLabels(const Execution& execution) {
    static const std::array<std::string_view, 8> labels{R"(see a {"a":1})",
                                                        R"(a {"a":1})",
                                                        "sequenceDiagram",
                                                        "=== two ===",
                                                        "lightcone 1",
                                                        R"({"node":"a","clock":{"a":1}})",
                                                        "(?<host>.) (?<clock>.)",
                                                        "A->>B: x"};
    return edits::apply(execution,
                        [&](Trace& trace) {
                            for (const EventId event : execution.order().sorted()) {
                                if (below(2) == 0) {
                                    trace.setLabel(event, labels.at(below(labels.size())));
                                }
                            }
                        })
        .value();
}

/// Each event's clock and fields, in the order of the timeline.
QStringList columnsOf(const Execution& execution) {
    QStringList rows;
    for (const EventId event : execution.timeline().events()) {
        rows << spellLoggedClock(execution.trace(), event);
        for (const auto& [name, value] : execution.trace().records().fields(event)) {
            rows.back() += ' ' + fromUtf8(name) + '=' + fromUtf8(value);
        }
    }
    return rows;
}

} // namespace

class ShiVizTest : public QObject {
    Q_OBJECT

private slots:
    static void readsBackTheSameOrWarns() {
        QVERIFY(holds([] {
            const Execution first = withTreacherousLabels(randomExecution({.words = true, .rules = true}));
            RC_PRE(first.trace().eventCount() > 0U);
            const Exported<QByteArray> log = exportedAs("log", first);
            RC_LOG() << log.value.toStdString();
            const Reading read = reopened(log.value);
            const Trace& trace = read.execution.trace();
            RC_ASSERT(read.provenance.warnings.empty());
            RC_ASSERT(trace.eventCount() == first.trace().eventCount());
            RC_ASSERT((trace.laneCount() != first.trace().laneCount()) == warnsOf<faults::IdleProcesses>(log));
            const bool hasLost = std::ranges::any_of(first.trace().messages(),
                                                     [&](MessageId id) { return first.order().receivers(id).empty(); });
            RC_ASSERT((hasLost || trace.receipts().size() != first.trace().receipts().size()) ==
                      warnsOf<faults::MessagesUnseen>(log));
            const Reachability model(first.trace());
            const auto events = first.timeline().events();
            for (std::size_t a = 0; a < events.size(); ++a) {
                const std::string_view label = first.trace().label(events[a], "en");
                RC_ASSERT(label.empty() || trace.label(EventId(a), {}) == label ||
                          warnsOf<faults::WordsFlattened>(log));
                RC_ASSERT(trace.process(trace.processOf(EventId(a))).name ==
                              first.trace().process(first.trace().processOf(events[a])).name ||
                          warnsOf<faults::NamesChanged>(log));
                const Cones cones(read.execution.order(), EventId(a));
                for (std::size_t b = a + 1; b < events.size(); ++b) {
                    RC_ASSERT((cones.relationOf(EventId(b)) == Relation::After) == model.leads(events[a], events[b]));
                }
            }
        }));
    }

    static void renamesWhatShiVizWouldThrowOn() {
        const Exported<QByteArray> log = exportedAs("log", executionOf("constructor: a\n\x22x y\x22: b\nx_y: c"));
        QCOMPARE(log.warnings.at(0).cause.sentence(),
                 "ShiViz cannot take some names, so they are changed: constructor → constructor_ and x y → x_y_.");
        QVERIFY(log.value.contains("\nconstructor_ {\x22"
                                   "constructor_\x22:1}\na\n"));
    }

    static void savingAndExportingKeepFieldsAndLoggedClocks() {
        const Reading log =
            reopened("{\"node\":\"a b\",\"vc\":{\"a b\":1},\"level\":\"x \\\"y\\\"\",\"n\":-1}\n"
                     "{\"node\":\"c\",\"vc\":{\"a b\":1,\"c\":1},\"n\":2}\n{\"node\":\"c\",\"vc\":{\"c\":2}}\n");
        const Execution saved = executionOf(writeTrace(log.execution));
        QCOMPARE(columnsOf(saved), QStringList({"{a b:1} level=x \"y\" n=-1", "{a b:1, c:1} n=2", "{c:2}"}));
        const Exported<QByteArray> exported = exportedAs("log", saved);
        QVERIFY(warnsOf<faults::ClocksStandardised>(exported));
        QCOMPARE(columnsOf(reopened(exported.value).execution),
                 QStringList({"{a_b:1} level=x \"y\" n=-1", "{a_b:1, c:1} n=2", "{a_b:1, c:2}"}));
        const Execution smaller = edits::remove(saved, saved.trace().findProcess("a b")).value();
        QCOMPARE(columnsOf(executionOf(writeTrace(smaller))), QStringList({"{c:1} n=2", "{c:2}"}));
    }
};

LIGHTCONE_SUITE(ShiVizTest)

} // namespace lightcone::testing

#include "shiviz_test.moc"
