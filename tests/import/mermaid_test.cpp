#include "export/text/sequence_losses.h"
#include "export/writers.h"
#include "import/mermaid/mermaid_faults.h"
#include "import/open.h"
#include "import/sequence/sequence_faults.h"
#include "language/faults.h"
#include "support/diagrams.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

namespace lightcone::testing {
namespace {

Fallible<Reading> readDiagram(const QString& text, const QString& name = "x.mmd") {
    return openSource({.paths = {name}, .text = text.toUtf8()});
}

Execution withMermaidsOwnWords(const Execution& execution) {
    static const std::vector<std::string> samples{" ",          "  a   b ",       "end",
                                                  "m1",         "wrap: x",        "#35; x;y",
                                                  "x<br />y\n", "%% event x",     "\nsequenceDiagram\n",
                                                  "```",        "%%{a}%%",        "a\rb\u0085",
                                                  "A->>B: c",   "x arrives at a1"};
    return withWordsFrom(samples, execution);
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
        row("keywords as ids", "A->>Link: a\nLink -) end: b\nend->>A: c",
            "A -> Link 'a'\nLink -> end 'b'\nend -> A 'c'");
        row("an arrow in a caption", "opt A->B: x\nA->>A: y\nend A->>A: z", "A: 'y'\nA: 'z'");
        row("keywords before Chinese", "alt成功\nA->>B: a\nelse失败\nB->>A: b\nend", "A -> B 'a'\nB -> A 'b'");
        row("hyphens", "web-xyz->>a-b c: x", "'web-xyz' -> 'a-b c' 'x'");
        row("a sharp id", "participant C#\nC#->>B: x", "'C#' -> B 'x'");
        row("links", "link B: D @ https://d.example/; A->>B: a", "process B\nprocess A\nA -> B 'a'");
        row("descriptions", "accTitle: C -> s: t; u\naccDescr {\nA->>B: no\n}\n% one\nA->>A: x", "A: 'x'");
        row("declared twice", "participant A as Al\nparticipant A\nA->>A: x", "Al: 'x'");
        row("settings",
            "actor Q@{ type: queue, alias: Jobs }\nactor R@{ \x22"
            "alias\x22: \x22p, q\x22 }",
            "process Jobs\nprocess 'p, q'");
        row("half heads", "A/|-B: x\nA()->>()B: y", "process A\nprocess B\nB -> A 'x'\nA -> B 'y'");
        row("named characters", "A->>A: #eacute;#Omega;#150;#leftarrow;", "A: 'éΩ–←'");
        row("marks without a legend", "%% event a\nNote over A: a b", "A: 'a b'");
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

    static void claimsOnlyWhatIsSurelyADiagram() {
        for (const char* text :
             {"sequenceDiagram A->>B: a", "---\ntitle: x\n---\n%% c\n%%{init: {\n}}%%\nsequenceDiagram\nA->>B: a",
              "Prose\n> ```mermaid\n> sequenceDiagram\n> A->>B: a\n> ```\nmore",
              "<p><pre class='mermaid'>sequenceDiagram\nA-&gt;&gt;B: a</pre>"}) {
            QVERIFY2(readDiagram(text, "x").value().execution.trace().label(MessageId(0), {}) == "a", text);
        }
        for (const char* log : {"a {'a':1}\nsequenceDiagram\n", "sequenceDiagram was drawn\na {'a':1}\n"}) {
            QVERIFY(readDiagram(QString(log).replace('\'', '"'), "x").value().provenance.isLog);
        }
    }

    static void refusesWhatItCannotRead() {
        QVERIFY(messageOf(readDiagram("sequenceDiagram\n A->>B").error()).startsWith("x.mmd:2:2: “A->>B” is not"));
        for (const char* body : {"participant A->>B: x", "A->>B,C: x", "A--->B: x", "A->>B->>C: x"}) {
            QVERIFY(readDiagram(QString("sequenceDiagram\n") + body).error().cause.is<faults::BadMermaid>());
        }
        QVERIFY(readDiagram("graph TD\nA-->B").error().cause.is<faults::NoDiagram>());
    }

    static void writesStampsAsNotes() {
        const auto written = exportedAs("mmd", executionOf("A: a \x22x;y\x22 send m\nB: b receive m"), defaultClocks());
        QVERIFY2(written.value.endsWith(
                     "    participant p1 as A\n    participant p2 as B\n"
                     "    %% event a\n    Note over p1: a x#59;y<br />L 1  [1,0]\n    %% message m\n    p1->>p2: m\n"
                     "    %% event b\n    Note over p2: b<br />L 2  [1,1]\n"),
                 written.value);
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

    static void warnsOfWhatMermaidHasNoPlaceFor() {
        const auto written = exportedAs("mmd", executionOf("ticks local\nA: at 5\nnote \x22x\x22"), {});
        QCOMPARE(written.warnings.size(), 1U);
        QVERIFY(warningOf(written.warnings.front()).contains("narration, course rules and physical time"));
    }

    static void whatItWritesReadsBackTheSame() {
        QVERIFY(holds([] {
            const Execution execution = withMermaidsOwnWords(randomExecution({.words = true}));
            const QByteArray text = exportedAs("mmd", execution, below(2) == 0 ? Clocks() : defaultClocks()).value;
            const Reading read = readDiagram(text).value();
            RC_ASSERT(outlineOf(read.execution) == outlineOf(execution));
            RC_ASSERT(read.provenance.warnings.empty());
        }));
        QCOMPARE(readDiagram(exportedAs("mmd", Execution()).value).value().execution.trace().laneCount(), 0U);
    }

    static void anExportEditedByHandReadsAsItIsDrawn_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("trace");
        QTest::addColumn<int>("warnings");
        const auto row = [](const char* name, const QString& before, const QString& after, QString trace,
                            int warnings) {
            QTest::newRow(name) << before << after << trace.replace('\'', '"') << warnings;
        };
        row("a label", "p2: b\n", "p2: b got it\n", "A: a send m\nB: b 'got it' receive m send n\nA: c receive n", 0);
        row("a name", "p2: b\n", "p2: got\n", "A: a send m\nB: 'got' receive m send n\nA: c receive n", 1);
        row("a new arrow", "p1: c\n", "p1: c\np1->>p2: x\n",
            "A: a send m\nB: b receive m send n\nA: c receive n\nA -> B 'x'", 0);
        row("a lost note", "Note over p2: b\n", "", "A: a send m\nB: receive m\nB: send n\nA: c receive n", 0);
        row("a lost arrival", "message n", "message n arrives at z",
            "A: a send m\nB: b receive m send n\nA: c\nA: receive n", 1);
    }
    static void anExportEditedByHandReadsAsItIsDrawn() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, trace);
        QFETCH(const int, warnings);
        QString text = exportedAs("mmd", executionOf("A: a send m\nB: b receive m send n\nA: c receive n")).value;
        const Reading read = readDiagram(text.replace(before, after)).value();
        QCOMPARE(outlineOf(read.execution), outlineOf(executionOf(trace)));
        QCOMPARE(std::ssize(read.provenance.warnings), warnings);
    }
};

LIGHTCONE_SUITE(MermaidTest)

} // namespace lightcone::testing

#include "mermaid_test.moc"
