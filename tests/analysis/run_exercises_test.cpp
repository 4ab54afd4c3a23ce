#include "analysis/practice/exercises.h"
#include "support/suite.h"
#include "support/traces.h"

#include <lightcone/protocol/enactment.h>

namespace lightcone::testing {

class RunExercisesTest : public QObject {
    Q_OBJECT

    static const ExerciseKind& kindOf(std::string_view key) { return *findExercise(key); }

    static QString keyOf(std::string_view kind, const Execution& execution) {
        QStringList blanks;
        for (const auto& task : kindOf(kind).pose(execution, kindOf(kind).perSheet, 1)) {
            const Task::Printed printed = task->printed(Analysis(execution));
            blanks << printed.before + printed.solution;
        }
        return blanks.join("; ");
    }

    /// All that it says beside its arrows.
    static QString shownBy(const Task& task, bool isAnswered) {
        const Execution figure = task.figure(isAnswered).value_or(Execution());
        QStringList words;
        for (const EventId event : figure.timeline().events()) {
            words << fromUtf8(figure.trace().label(event, "en"));
            words << (figure.trace().look(event) != EventLook() ? "marked" : "");
        }
        return words.join(' ').simplified();
    }

    static inline const QString chat = R"(
A: multicast(x) "x comes first" at 100
B: multicast(y) at 300
C: multicast(z) at 900
packet A -> C 1 takes 500
packet A -> B 1 takes 100)";

private slots:
    static void deliveriesFollowTheProtocolsOrder() {
        QCOMPARE(keyOf("delivery", executionOf("protocol causal-multicast" + chat)),
                 "x at B: b1; y at A: a2; y at C: c2; x at C: c2; z at A: a3; z at B: b3");
        QVERIFY(keyOf("delivery", executionOf("protocol fifo-multicast" + chat)).contains("y at C: c1"));
        QVERIFY(keyOf("delivery", executionOf("protocol causal-multicast" + QString(chat).replace("takes 500", "lost")))
                    .contains("y at C: Never"));
    }

    static void anAnswerDisclosesOnlyItself() {
        const Execution run = executionOf("protocol causal-multicast" + chat);
        const Tasks tasks = kindOf("delivery").pose(run, 6, 1);
        QCOMPARE(shownBy(*tasks[0], false), "multicast(x) multicast(y) multicast(z)");
        QCOMPARE(shownBy(*tasks[2], true),
                 "multicast(x) deliver(x) multicast(y) deliver(y) marked deliver(y) multicast(z)");
        QCOMPARE(tasks[2]->mark(Analysis(run), {}).value().narration.remark,
                 "y is held back for x, which B had multicast or delivered before it.");
    }

    static void aSnapshotIsAskedByProcessAndByChannel() {
        const Execution run = executionOf("protocol chandy-lamport\nprocess A tokens 10\nprocess B tokens 5\n"
                                          "A: transfer(B, 2) at 10\nB: transfer(A, 3) at 150\nA: snapshot(s) at 200");
        QCOMPARE(keyOf("snapshot", run), "A: 8; B: 4; A → B: 0; B → A: 3");
        const Tasks tasks = kindOf("snapshot").pose(run, 6, 1);
        QCOMPARE(shownBy(*tasks[0], false), "transfer(B, 2) transfer(A, 3) snapshot(s)");
        QCOMPARE(tasks[1]->mark(Analysis(run), {.typed = "4"}).value().narration.details, {"B: 5 + 2 − 3 = 4"});
        QVERIFY(!tasks[1]->mark(Analysis(run), {.typed = "four"}));
    }

    static void stampsAreGivenOnlyIfTheRequestsDoNotSettleThem() {
        const QString requests = "\nprocess A\nprocess B\nprocess C\nC: request(50) at 10\nB: request(50) at 20\n"
                                 "A: request(50) at 150";
        const Execution ricart = executionOf("protocol ricart-agrawala" + requests);
        QCOMPARE(keyOf("entry", ricart), "Turn 1: B; Turn 2: C");
        QCOMPARE(shownBy(*kindOf("entry").pose(ricart, 6, 1)[0], false), "request request request");
        QCOMPARE(shownBy(*kindOf("entry").pose(executionOf("protocol lamport-mutex" + requests), 6, 1)[0], false),
                 "request stamp = 1 request stamp = 1 request stamp = 4");
        QCOMPARE(keyOf("entry", executionOf("protocol token-ring" + requests)), "");
    }

    static void otherTracesHaveNoQuestions() {
        for (const ExerciseKind* kind : protocolExercises()) {
            QVERIFY(kind->pose(executionOf(cart), 6, 1).empty());
            QVERIFY(kind->pose(executionOf("protocol sequencer" + chat), 6, 1).empty());
        }
    }

    /// Sheets that were handed out must still match their seed.
    static void aSeedAlwaysGivesTheSameRun() {
        QStringList keys;
        for (const ExerciseKind* kind : protocolExercises()) {
            keys << keyOf(kind->key, kind->generate(1, {}, {}));
        }
        QCOMPARE(keys.join(" | "),
                 "w at A: a1; x at B: b3; y at B: b3; y at C: c3; w at B: b3; x at A: a4; z at C: c4; z at B: b4 | "
                 "A: 16; B: 16; C: 21; A → B: 4; B → C: 0; C → B: 3 | Turn 1: B; Turn 2: A; Turn 3: D");
    }

    static void generatedRunsAreAskedInFull() {
        for (std::uint64_t seed = 2; seed < 5; ++seed) {
            const Tasks deliveries = kindOf("delivery").pose(kindOf("delivery").generate(seed, {}, {}), 20, seed);
            QCOMPARE(deliveries.size(), 8);
            QVERIFY(shownBy(*deliveries.back(), true).count("marked") >= 2);
            int tokens = 0;
            for (const QString& blank : keyOf("snapshot", kindOf("snapshot").generate(seed, {}, {})).split("; ")) {
                tokens += blank.section(' ', -1).toInt();
            }
            QCOMPARE(tokens, 60);
            QCOMPARE(keyOf("entry", kindOf("entry").generate(seed, {}, {})).count("Turn"), 3);
        }
    }
};

LIGHTCONE_SUITE(RunExercisesTest)

} // namespace lightcone::testing

#include "run_exercises_test.moc"
