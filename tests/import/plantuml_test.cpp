#include "export/text/sequence_losses.h"
#include "import/open.h"
#include "import/plantuml/plantuml_faults.h"
#include "import/sequence/sequence_faults.h"
#include "language/faults.h"
#include "support/diagrams.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

namespace lightcone::testing {
namespace {

Fallible<Reading> readPuml(const QString& text, const QString& name = "x.puml", int run = 0) {
    return openSource({.paths = {name}, .text = text.toUtf8(), .run = run});
}

/// A backquote stands for a double quote.
Fallible<Reading> readPumlBody(QString body) {
    return readPuml("@startuml\n" + body.replace('`', '"') + "\n@enduml\n");
}

} // namespace

class PlantUmlTest : public QObject {
    Q_OBJECT

private slots:
    static void readsEveryKindOfStatement_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("trace");
        QTest::addColumn<int>("warnings");
        const auto row = [](const char* name, const QString& body, QString trace, int warnings = 0) {
            QTest::newRow(name) << body << trace.replace('`', '"') << warnings;
        };
        for (const char* arrow :
             {"->", "-->>", "-\\", "--//", "->o", "o->", "x->", "-[#red]>", "-[#00f,bold]->", "->(10)"}) {
            row(arrow, QString("A %1 B : a: b->c").arg(arrow), "A -> B `a: b->c`");
        }
        for (const char* arrow : {"<-", "<<--", "/-", "o\\\\--", "<<[#red]--", "<-[#red]-", "(10)<-"}) {
            row(arrow, QString("A %1 B").arg(arrow), "process A\nprocess B\nB -> A");
        }
        for (const char* lost : {"A ->x B", "A -x B", "participant A\nB x<-- A"}) {
            row(lost, lost, "process A\nprocess B\nA: send m1 to B");
        }
        row("no spaces", "box->xo++#gold:a\nxo-->box--", "box -> xo `a`\nxo -> box");
        row("self", "A -> A : think", "A: `think`");
        row("two heads", "A <-> B", "A -> B", 1);
        row("anchors", "{a} A -> B\n{b} B -> A\n{a} <-> {b} : 5 ms", "A -> B\nB -> A");
        row("hidden", "A -[hidden]> B", "process A\nprocess B");
        row("multicast", "A -> B & C", "A: send m1\nB: receive m1\nC: receive m1");
        row("from outside", "[-> A : a\n?-> A : b\nA <-] : c\n[o-> A : d", "A: `a`\nA: `b`\nA: `c`\nA: `d`", 4);
        row("to outside", "A ->]\n[<- A\nA ->?", "A: send m1\nA: send m2\nA: send m3", 3);
        row("aliases",
            "actor `Người\\ndùng` as u <<(C,#ADD1B2) x>> #red\nqueue q as `队列`\nentity Long as l\nu -> `a b` as c",
            "process `Người dùng`\nprocess 队列\nprocess Long\nprocess `a b`\n`Người dùng` -> `a b`");
        row("a name on several lines", "participant P [\n=Big\n----\nsmall\n]", "process `Big small`");
        row("returns", "A -> B ++\nB -> C\nactivate C\nreturn c\nreturn b", "A -> B\nB -> C\nC -> B `c`\nB -> A `b`");
        row("a return with no activation", "A -> B\nreturn", "A -> B\nB -> A");
        row("autoactivate", "autoactivate on\nA -> B\nB -> C\nC --> B\nreturn", "A -> B\nB -> C\nC -> B\nB -> A");
        row("lives", "create control B\nB -> A ** : x\nA++\nB -> A !!\ndestroy B", "B -> A `x`\nB -> A");
        row("slants side by side", "A ->(20) B\n& B ->(20) A\nA -> A : x",
            "A: send m1\nB: send m2\nB: receive m1\nA: receive m2\nA: `x`");
        row("slants one below the other", "A ->(90) B\nB ->(9) A", "A -> B\nB -> A");
        row("notes",
            "hnote over A #aqua : a\n/ note left of A\nA -> B\n  two\nend note\nrnote right A: c\nref over A : d",
            "A: `a`\nA: `A -> B\\ntwo`\nA: `c`\nA: `d`");
        row("narration", "A -> B\nnote right : a\nnote across : b\nref over A, B\nc\nend ref",
            "A -> B\nnote `a`\nnote `b`\nnote `c`", 3);
        row("blocks", "alt#gold a -> b\nA -> B\nelse\ngroup g [x]\nB -> A\nend group\nend", "A -> B\nB -> A", 1);
        row("looks",
            "skinparam a {\nb {\nC -> D\n}\n}\n<style>\nx { }\n</style>\nlegend right\nC -> D\nendlegend\nbox `b` "
            "#red\n"
            "actor A\nend box\n== C -> D ==\n...\n... later ...\n|||\n||9||\nautonumber 1 `<b>0`\nhide footbox\nheader "
            "h",
            "process A");
        row("comments", "' C -> D\n/' C -> D\nC -> D '/\n/' x '/ A -> A : it's \\\nso /' y '/", "A: `it's so`");
        row("markup", "title\n**T**\nend title\nA -> A : <b>a</b> //b// ~**c [[http://x d]]\\n<U+0041>&#66; <T> \\\\n",
            "title `T`\nA: `a b **c d\\nAB <T> \\\\n`");
        row("macros",
            "!define DB(x) database x\n!$n = `he` + `llo`\n!procedure $say($to, $w=`hi`)\nA -> $to : "
            "$w\n!endprocedure\n"
            "DB(B)\n$say(B)\n$say(`B`, $n)",
            "process B\nprocess A\nA -> B `hi`\nA -> B `hello`");
        row("conditions", "!$v = 2\n!ifdef X\n!if 1\nC -> D\n!endif\n!elseif $v == 2\nA -> B\n!else\nC -> D\n!endif",
            "A -> B");
        row("an unknown condition", "!if %strlen(`a`)\nA -> B\n!else\nC -> D\n!endif", "A -> B", 1);
        row("includes", "!include style.iuml\nSTYLE(dark)\nA -> B", "A -> B", 2);
    }
    static void readsEveryKindOfStatement() {
        QFETCH(const QString, body);
        QFETCH(const QString, trace);
        QFETCH(const int, warnings);
        const Fallible<Reading> read = readPumlBody(body);
        QVERIFY2(read, qPrintable(read ? QString() : messageOf(read.error())));
        QCOMPARE(outlineOf(read->execution), outlineOf(executionOf(trace)));
        QCOMPARE(read->execution.trace().remarks().size(), executionOf(trace).trace().remarks().size());
        QCOMPARE(std::ssize(read->provenance.warnings), warnings);
    }

    static void ordersParticipants() {
        const Trace trace = readPumlBody("actor C order 9\nactor B order 2\nA -> C").value().execution.trace();
        QCOMPARE(trace.lane(0).name + trace.lane(1).name + trace.lane(2).name, "ABC");
    }

    static void findsTheSequenceDiagramsOfAPage() {
        const QString page = "Prose\n```plantuml\nclass X\n```\n> ```puml\n> A -> A : 2\n> ```\n"
                             "```\n@startuml\nA -> A : 3\n@enduml\n```\n```mermaid\nsequenceDiagram\nA->>A: 1\n```\n";
        for (const int run : {1, 2, 3}) {
            const Reading read = readPuml(page, "a.md", run).value();
            QCOMPARE(read.provenance.runs, 3);
            QVERIFY(read.execution.trace().label(EventId(0), {}) == std::to_string(run));
        }
        QCOMPARE(readPuml("/' x\n'/\n@startuml\nA -> B\n@enduml", "pasted").value().execution.trace().eventCount(), 2U);
        QCOMPARE(readPuml("A -> B", "a.iuml").value().execution.trace().eventCount(), 2U);
        QVERIFY(readPuml("a {\x22"
                         "a\x22:1}\n@startuml\n",
                         "x")
                    .value()
                    .provenance.isLog);
    }

    static void refusesOtherKindsOfDiagram() {
        for (const char* body :
             {"class A", "A <|-- B", "start\n:x;", "[*] --> On", "actor A\nA --> (Buy)", "A -- B", "[Web] --> [Db]"}) {
            QVERIFY2(readPumlBody(body).error().cause.is<faults::OtherPlantUml>(), body);
        }
        QVERIFY(readPuml("@startmindmap\n* a\n@endmindmap", "x").error().cause.is<faults::OtherPlantUml>());
        // A sequence diagram with such a line is not passed over for the next one.
        QCOMPARE(readPumlBody("participant A\nstop\n@enduml\n@startuml\nA -> B").error().place.line, 3);
        QVERIFY(readPumlBody("").error().cause.is<faults::NoDiagram>());
    }

    static void saysWhereAndWhyItCannotRead() {
        QVERIFY(messageOf(readPumlBody("A -> B\n  A => B").error()).startsWith("x.puml:3:3: “A => B” is not"));
        for (const char* body : {"note over A\nx", "/' x", "!if 1", "skinparam a {", "!procedure p()"}) {
            QVERIFY2(readPumlBody(body).error().cause.is<faults::NeverClosed>(), body);
        }
        for (const char* body : {"end", "else", "!endif"}) {
            QVERIFY2(readPumlBody(body).error().cause.is<faults::NeverOpened>(), body);
        }
        QVERIFY(readPumlBody("participant Web assets").error().cause.is<faults::BadPlantUml>());
        QVERIFY(readPumlBody("return").error().cause.is<faults::NothingToReturn>());
        QVERIFY(readPumlBody(QString("group\n").repeated(101)).error().cause.is<faults::BlocksTooDeep>());
        QVERIFY(readPumlBody("!define A B\n!define B A\nA -> C").error().cause.is<faults::BlocksTooDeep>());
        QVERIFY(readPumlBody("!define A A " + QString(999, 'x') + " A\nA").error().cause.is<faults::MacrosTooLong>());
    }

    static void slantsOnlyWhereMessagesCross() {
        const auto level = exportedAs("puml", executionOf("A: a send m\nB: b receive m"), defaultClocks());
        QVERIFY2(level.value.endsWith("' event a\nrnote over p1 : a\\n<size:13>L 1  [1,0]\n' message m\np1 -> p2 : m\n"
                                      "' event b\nrnote over p2 : b\\n<size:13>L 2  [1,1]\n@enduml\n"),
                 level.value);
        const auto crossing = exportedAs("puml", executionOf("A: send x\nA: send y\nB: receive y\nB: receive x"));
        QVERIFY2(crossing.value.count("->(") == 1 && crossing.value.contains(") p2 : x\n& group\n"), crossing.value);
        QVERIFY(level.warnings.empty() && crossing.warnings.empty());
    }

    static void warnsOfWhatItCannotHold() {
        QString sends;
        QString receives;
        for (int message = 0; message < 110; ++message) {
            sends += QString("A: send m%1\n").arg(message);
            receives.prepend(QString("B: receive m%1\n").arg(message));
        }
        const auto written = exportedAs("puml", executionOf("ticks local\n" + sends + receives));
        QCOMPARE(written.warnings.size(), 2U);
        QVERIFY(written.warnings.front().cause.is<faults::TooManyCrossings>());
        QVERIFY(warningOf(written.warnings.back()).contains("PlantUML has no place for course rules"));
        QCOMPARE(readPuml(written.value).value().execution.trace().eventCount(), 220U);
    }

    static void whatItWritesReadsBackTheSame() {
        static const std::vector<std::string> samples{
            " ",          "  a   b ",    "end",        "m1",         "**a** //b// --c--", "<b>x</b>",  "%date()",
            "$slants",    "\n@enduml\n", "!include x", "a\\nb\\l\\", "\x22q\x22 “r”",     "x /' y '/", "<U+0041>&#65;",
            "= a\n\n* b", "[[x]] ~_",    "```",        "a\rb\u0085", "x arrives at a1"};
        QVERIFY(holds([] {
            const Execution execution = withWordsFrom(samples, randomExecution({.words = true}));
            const QByteArray text = exportedAs("puml", execution, below(2) == 0 ? Clocks() : defaultClocks()).value;
            const Reading read = readPuml(text).value();
            RC_ASSERT(outlineOf(read.execution) == outlineOf(execution));
            RC_ASSERT(read.provenance.warnings.empty());
        }));
        QCOMPARE(readPuml(exportedAs("puml", Execution()).value).value().execution.trace().laneCount(), 0U);
    }
};

LIGHTCONE_SUITE(PlantUmlTest)

} // namespace lightcone::testing

#include "plantuml_test.moc"
