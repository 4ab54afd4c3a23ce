#include "notation/writing/trace_writer.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <lightcone/practice/generator.h>
#include <lightcone/practice/mistakes.h>
#include <lightcone/practice/questions.h>

namespace lightcone::testing {

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    static void everyPuzzleIsWorthSolving() {
        QVERIFY(holds(
            [] {
                const PuzzleSize size{.processes = 3 + below(3), .events = 8 + below(17)};
                const Execution puzzle =
                    generatePuzzle(below(1'000'000), size, randomExecution({.rules = true}).trace());
                const Reachability model(puzzle.trace());
                const LamportStamps lamport = lamportStamps(puzzle);
                bool misleads = false;
                bool relays = false;
                for (const EventId a : model.events()) {
                    for (const EventId b : model.events()) {
                        misleads = misleads || (!model.leads(a, b) && !model.leads(b, a) && lamport[a] < lamport[b]);
                        relays = relays || (model.leads(a, b) && model.messagesBetween(a, b) >= 2);
                    }
                }
                RC_ASSERT(misleads && relays);
                RC_ASSERT(model.events().size() == size.events && puzzle.trace().laneCount() == size.processes);
                for (const Exercise exercise : {Exercise::Relation, Exercise::ConcurrentSet, Exercise::Cut}) {
                    RC_ASSERT(!questionsFor(puzzle, exercise, 4, 1).empty());
                }
            },
            200));
    }

    /// Sheets that were handed out must still match their seed, on any platform and in any later version.
    static void aSeedAlwaysGivesTheSameTrace() {
        QCOMPARE(writeTrace(generatePuzzle(1, {})).section("\n\n", 1).simplified(),
                 "A: send m1 B: B: send m2 C: receive m1 C: C: receive m2 C: send m3 A: receive m3 C: C:");
    }

    static void knownSlipsAreNamed() {
        const Execution execution = executionOf("A: send m\nB:\nB:\nB:\nC: send n\nB: receive n\nB: x receive m");
        const EventId x = eventIn(execution, "x");
        const LamportStamps lamport = lamportStamps(execution);
        QCOMPARE(diagnose(execution, lamport, x, 5), Mistake::None);
        QCOMPARE(diagnose(execution, lamport, x, 4), Mistake::ForgotTick);
        QCOMPARE(diagnose(execution, lamport, x, 2), Mistake::CopiedInsteadOfMax);
        QCOMPARE(diagnose(execution, lamport, x, 9), Mistake::Unknown);
        const VectorStamps vectors(execution);
        QCOMPARE(diagnose(execution, vectors, x, {1, 5, 1}), Mistake::None);
        QCOMPARE(diagnose(execution, vectors, x, {1, 4, 1}), Mistake::ForgotTick);
        QCOMPARE(diagnose(execution, vectors, x, {1, 5, 0}), Mistake::CopiedInsteadOfMax);
        QCOMPARE(diagnose(execution, vectors, x, {0, 5, 1}), Mistake::IgnoredMessage);
        const EventId a1 = eventIn(execution, "a1");
        QCOMPARE(diagnose(execution, lamport, a1, eventIn(execution, "b3"), Relation::Before),
                 Mistake::TrustedLamportOrder);
        QCOMPARE(diagnose(execution, lamport, a1, x, Relation::Concurrent), Mistake::MissedChain);
        QCOMPARE(diagnose(execution, lamport, a1, x, Relation::After), Mistake::ReversedOrder);

        const Execution quiet = executionOf("ticks local\nA: send m");
        QCOMPARE(diagnose(quiet, lamportStamps(quiet), EventId(0), 1), Mistake::TickedAgainstTheRules);
    }
};

LIGHTCONE_SUITE(PracticeTest)

} // namespace lightcone::testing

#include "practice_test.moc"
