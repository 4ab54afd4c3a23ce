#include "export/text/mermaid_losses.h"
#include "export/writers.h"
#include "import/mermaid/mermaid_faults.h"
#include "import/open.h"
#include "language/faults.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

namespace lightcone::testing {
namespace {

Fallible<Reading> readDiagram(const QString& text, const QString& name = "x.mmd") {
    return openSource({.paths = {name}, .text = text.toUtf8()});
}

} // namespace

class MermaidTest : public QObject {
    Q_OBJECT

private slots:
    static void readsEveryKindOfStatement_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("trace");
        const auto row = [](const char* name, const QString& body, QString trace) {
            QTest::newRow(name) << body << trace.replace('\'', '"');
        };
        row("arrows", "A->>+B: a: b->c; B--)-A:", "A -> B 'a: b->c'\nB -> A");
        row("self", "A-->A: think", "A: 'think'");
        row("lost", "A-XB: gone", "process A\nprocess B\nA: send m1 to B\nmessage m1 'gone'");
        row("aliases", "actor u as Người dùng\ncreate participant 服务\nNote left of u: hi",
            "process 'Người dùng'\nprocess 服务\n'Người dùng': 'hi'");
        row("escapes", "A->>A: 1 #59; #amp;<br/>2 # dropped", "A: '1 ; &\\n2'");
        row("idle words", "autonumber\n%% no\nactivate A\nA->>A: x\ndeactivate A", "A: 'x'");
        row("branches", "alt yes\nA->>B: y\nelse no\nA->>B: n\nEND", "A -> B 'y'\nA -> B 'n'");
    }
    static void readsEveryKindOfStatement() {
        QFETCH(const QString, body);
        QFETCH(const QString, trace);
        QCOMPARE(describe(readDiagram("sequenceDiagram\n" + body).value().execution), describe(executionOf(trace)));
    }

    static void findsTheDiagramInMarkdownAndSaysWhatItSimplified() {
        const Reading read =
            readDiagram("Title\n\n```mermaid\nsequenceDiagram\n  loop often\n  A->>B: x\n  end\n```\nProse.", "a.md")
                .value();
        QCOMPARE(read.execution.trace().eventCount(), 2U);
        QCOMPARE(read.provenance.warnings.size(), 1U);
        QCOMPARE(warningOf(read.provenance.warnings.front().fault),
                 "a.md:5:3: warning: This “loop” is read as happening once.");
    }

    static void refusesWhatItCannotRead() {
        QVERIFY(messageOf(readDiagram("sequenceDiagram\n A->>B").error()).startsWith("x.mmd:2:2: “A->>B” is not"));
        QVERIFY(readDiagram("graph TD\nA-->B").error().cause.is<faults::NoDiagram>());
    }

    static void writesStampsAsNotes() {
        const auto written = exportedAs("mmd", executionOf("A: a \x22x;y\x22 send m\nB: b receive m"), defaultClocks());
        QCOMPARE(written.value, "sequenceDiagram\n    participant p1 as A\n    participant p2 as B\n"
                                "    Note over p1: a x#59;y<br/>L 1  [1,0]\n    p1->>p2: m\n"
                                "    Note over p2: b<br/>L 2  [1,1]\n");
        QVERIFY(written.warnings.empty());
    }

    static void warnsOfCrossingMessages() {
        const auto written = exportedAs("mmd", executionOf("A: send x\nA: send y\nB: receive y\nB: receive x"), {});
        QVERIFY(written.warnings.size() == 1 && written.warnings.front().cause.is<faults::Crossing>());
    }

    static void warnsOfMoreThanMermaidTakes() {
        const auto written = exportedAs("mmd", executionOf(QString("A -> B\n").repeated(1000)), {});
        QVERIFY(written.warnings.size() == 1 && written.warnings.front().cause.is<faults::TooLongForMermaid>());
    }

    static void whatItWritesReadsBackWithEveryLabel() {
        QVERIFY(holds([] {
            const Analysis analysis(randomExecution({.words = true}));
            const Trace trace = readDiagram(exportedAs("mmd", analysis.execution()).value).value().execution.trace();
            RC_ASSERT(trace.laneCount() == analysis.trace().laneCount());
            for (const EventId event : analysis.order().sorted()) {
                const QString label =
                    printable(fromUtf8(analysis.trace().label(event, "en")).simplified()).simplified();
                RC_ASSERT(std::ranges::any_of(trace.lane(analysis.order().lane(event)).events, [&](EventId note) {
                    return fromUtf8(trace.label(note, {})).simplified().endsWith(label);
                }));
            }
        }));
    }
};

LIGHTCONE_SUITE(MermaidTest)

} // namespace lightcone::testing

#include "mermaid_test.moc"
