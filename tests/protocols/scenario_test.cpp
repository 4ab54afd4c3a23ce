#include "import/open.h"
#include "language/faults.h"
#include "notation/writing/scenario_spelling.h"
#include "notation/writing/trace_writer.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/traces.h"

#include <lightcone/protocol/depiction.h>

#include <QJsonDocument>
#include <QJsonObject>

namespace lightcone::testing {

/// What a scenario's statements mean.
class ScenarioTest : public QObject {
    Q_OBJECT

    static Fallible<Reading> opened(const QString& text) {
        return openSource({.paths = {"s.lightcone"}, .text = text.toUtf8()});
    }

    /// As "200 B deliver(x)", with semicolons between.
    static QString outputsOf(const QString& text) {
        const Reading reading = opened(text).value();
        const protocol::Enactment& enactment = *reading.execution.trace().enactment();
        QStringList outputs;
        for (const protocol::Step& step : enactment.run.steps) {
            for (const protocol::Call& call : step.calls<protocol::Output>()) {
                outputs << QString::number(step.at) + ' ' + fromUtf8(enactment.scenario.processes[step.process].name) +
                               ' ' +
                               fromUtf8(protocol::textOf(call, enactment.claims.problem->findOutput(call.name),
                                                         enactment.scenario));
            }
        }
        return outputs.join("; ");
    }

private slots:
    static void theNetworkDoesAsItIsTold_data() {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QString>("heardByB");
        const auto row = [](const char* statements, const char* heard) {
            QTest::newRow(statements) << statements << heard;
        };
        row("", "200 x, 250 y");
        row("latency 30", "130 x, 180 y");
        row("latency 30\nlatency A -> B 5\nlatency B -> A 9", "105 x, 155 y");
        row("packet A -> B 1 takes 400", "250 y, 500 x");
        row("packet A -> B 1 takes 400\nchannels fifo", "500 x, 500 y");
        row("packet A -> B 1 lost\nchannels fifo", "250 y");
        row("packet A -> B 1 takes 10 takes 300\nchannels fifo", "110 x, 400 x, 400 y");
        row("packet A -> B 7 lost\ntimer A 3 takes 5", "200 x, 250 y");
        row("partition A from 100 to 150", "250 y");
        row("partition B from 101 to 151", "200 x");
        row("link B -> A", "");
        row("B: crash() at 120\nB: restart() at 250", "250 y");
        row("B: crash() at 200", "");
        row("until 200", "200 x");
        row("PACKET A → B 1 Takes 400  # late", "250 y, 500 x");
    }

    static void theNetworkDoesAsItIsTold() {
        QFETCH(const QString, statements);
        QFETCH(const QString, heardByB);
        QStringList heard = outputsOf("protocol basic-multicast\nprocess A\nprocess B\nA: multicast(x) at 100\n"
                                      "A: multicast(y) at 150\n" +
                                      statements)
                                .split("; ")
                                .filter(" B ");
        QCOMPARE(heard.replaceInStrings("B deliver(", "").join(", ").remove(')'), heardByB);
    }

    static void aSecondRequestIsHeldUntilTheFirstLeaves() {
        const QString twice =
            "protocol central-mutex\nprocess S\nprocess A\nA: request(300) at 0\nA: request(10) at 1\n";
        QCOMPARE(outputsOf(twice), "200 A enter; 700 A enter");
        QCOMPARE(outputsOf(twice + "A: crash() at 250\nA: restart() at 260"), "200 A enter");
    }

    static void aTimerCanBeRetimed() {
        const QString lonely = "protocol bully\nprocess A\nprocess B\nB: crash() at 0\nA: elect() at 10\n";
        QCOMPARE(outputsOf(lonely), "410 A leader(A)");
        QCOMPARE(outputsOf(lonely + "timer A 1 takes 7"), "17 A leader(A)");
    }

    static void aRunIsAnOrdinaryTraceWithItsAuthorsWords() {
        const QString text = "protocol causal-multicast\nprocess A\nprocess B\nprocess C\n"
                             "A: lost \"I lost it\" multicast(x) at 100\n  note \"First.\" compare(lost, c1)\n"
                             "B: multicast(y) at 300\npacket A -> C 1 takes 500\n"
                             "event c1 shape(star)\n  note \"Held.\"\nevent c9\n  note \"Never.\"\n";
        const Reading reading = opened(text).value();
        const Trace& trace = reading.execution.trace();
        const EventId early = eventIn(reading.execution, "c1");
        QCOMPARE(trace.label(eventIn(reading.execution, "lost"), {}), "I lost it\ndeliver(x)");
        QCOMPARE(trace.remarks().size(), 2U);
        QCOMPARE(trace.remarks(early).front().text.in({}), "Held.");
        QCOMPARE(trace.look(early).shape, EventShape::Star);
        QCOMPARE(trace.look(early).bars.front().details, std::vector<std::string>({"y", "x"}));
        QCOMPARE(trace.look(early).bars.front().until, eventIn(reading.execution, "c2"));
        QCOMPARE(writeTrace(reading.execution, *reading.manuscript), text);
        QVERIFY(runProgram({"relate", "-", "lost", "c1"}, text.toUtf8()).out.startsWith("before"));
    }

    static void aScenarioIsSpelledAsItIsRead() {
        const auto first =
            opened("protocol raft\nprocess from\nprocess \"B 2\"\nflaw forget-vote\nchannels fifo\nlatency 7\n"
                   "latency from -> \"B 2\" 9\nlink from -> \"B 2\"\nlink \"B 2\" -> from\nuntil 900\n"
                   "partition from \"B 2\" from 1 to 2\npacket from -> from 2 takes 1 takes 2\n"
                   "packet from -> from 1 lost\ntimer from 1 takes 4\nfrom: propose(\"a b\")\nfrom: propose(007)")
                .value()
                .execution.trace()
                .enactment();
        const QString spelled = spellScenario(first->script, *first->claims.problem, first->scenario);
        QVERIFY(opened(spelled).value().execution.trace().enactment()->scenario == first->scenario);
    }

    static void aRunThatIsCutShortSaysSoAndJudgesLess() {
        const Ran cut = runProgram({"run", "-", "--format", "json"},
                                   "protocol central-mutex\nprocess S\nprocess A\nA: request(5) at 0\nuntil 150");
        QCOMPARE(QJsonDocument::fromJson(cut.out.toUtf8())["properties"],
                 QJsonValue(QJsonObject{{"exclusion", true}, {"all-served", QJsonValue()}}));
        const Ran endless = runProgram({"run", "-"}, "protocol raft\nprocess A\nprocess B");
        QCOMPARE(endless.status, 0);
        QVERIFY(endless.errors.contains("does not end by itself"));
    }

    static void aMistakeIsPlaced_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* statement, const char* message) {
            QTest::newRow(statement) << "protocol chandy-lamport\nprocess A\n" + QString(statement) << message;
        };
        row("A: request(3)", "3:4: “request” is no input of the problem “snapshot”");
        row("A: transfer(A)", "3:4: This input is written transfer(PROCESS, n)");
        row("A: transfer(A, -1)", "3:4: This input is written");
        row("A: transfer(Z, 1)", "3:4: Unknown process “Z”");
        row("A: \"idle\"", "3:4: An event of a scenario has exactly one input");
        row("A: snapshot(s) crash()", "3:16: An event of a scenario has exactly one input");
        row("A: snapshot(s) at -1", "3:4: A run starts at time 0");
        row("A -> A", "3:1: In a scenario the protocol sends");
        row("packet A -> Z 1 lost", "3:13: Unknown process “Z”");
        row("packet A -> A 0 lost", "3:15: 0 is out of range");
        row("until 5\nuntil 6", "4:1: “until” is given twice");
        row("partition A from 9 to 3", "3:23: The partition ends before");
        row("flaw lazy", "3:6: The protocol has no flaw “lazy”");
        QTest::newRow("unknown") << "protocol rafting\nprocess A" << "1:10: There is no built-in protocol “rafting”";
        QTest::newRow("no protocol") << "process A\nlatency 5" << "2:1: “latency” belongs in a scenario";
        QTest::newRow("twice") << "protocol isis\nA: multicast(x)\nB: multicast(x)"
                               << "3:4: “multicast(x)” is given twice";
    }

    static void aMistakeIsPlaced() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        const QString said = messageOf(opened(text).error());
        QVERIFY2(said.startsWith("s.lightcone:" + message), qPrintable(said));
    }

    static void aProcessCalledProtocolMakesNoScenario() {
        QCOMPARE(opened("protocol: a1\nprotocol -> until\nuntil: u").value().execution.trace().eventCount(), 4U);
    }
};

LIGHTCONE_SUITE(ScenarioTest)

} // namespace lightcone::testing

#include "scenario_test.moc"
