#include "core/stating.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/reachability.h"

#include <lightcone/practice/generator.h>
#include <lightcone/practice/mistakes.h>
#include <lightcone/practice/questions.h>

#include <gtest/gtest.h>

namespace lightcone::testing {

TEST(PracticeTest, EveryPuzzleIsWorthSolving) {
    EXPECT_TRUE(holds(
        [] {
            const PuzzleSize size{.processes = 3 + below(3), .events = 8 + below(17)};
            const Execution puzzle = generatePuzzle(below(1'000'000), size, randomExecution({.rules = true}).trace());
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

TEST(PracticeTest, KnownSlipsAreNamed) {
    const Execution execution = stated("A: send m\nB:\nB:\nB:\nC: send n\nB: receive n\nB: x receive m");
    const EventId x = eventCalled(execution, "x");
    const LamportStamps lamport = lamportStamps(execution);
    EXPECT_EQ(diagnose(execution, lamport, x, 5), Mistake::None);
    EXPECT_EQ(diagnose(execution, lamport, x, 4), Mistake::ForgotTick);
    EXPECT_EQ(diagnose(execution, lamport, x, 2), Mistake::CopiedInsteadOfMax);
    EXPECT_EQ(diagnose(execution, lamport, x, 9), Mistake::Unknown);
    const VectorStamps vectors(execution);
    EXPECT_EQ(diagnose(execution, vectors, x, {1, 5, 1}), Mistake::None);
    EXPECT_EQ(diagnose(execution, vectors, x, {1, 4, 1}), Mistake::ForgotTick);
    EXPECT_EQ(diagnose(execution, vectors, x, {1, 5, 0}), Mistake::CopiedInsteadOfMax);
    EXPECT_EQ(diagnose(execution, vectors, x, {0, 5, 1}), Mistake::IgnoredMessage);
    const EventId a1 = eventCalled(execution, "a1");
    EXPECT_EQ(diagnose(execution, lamport, a1, eventCalled(execution, "b3"), Relation::Before),
              Mistake::TrustedLamportOrder);
    EXPECT_EQ(diagnose(execution, lamport, a1, x, Relation::Concurrent), Mistake::MissedChain);
    EXPECT_EQ(diagnose(execution, lamport, a1, x, Relation::After), Mistake::ReversedOrder);

    const Execution quiet = stated("ticks local\nA: send m");
    EXPECT_EQ(diagnose(quiet, lamportStamps(quiet), EventId(0), 1), Mistake::TickedAgainstTheRules);
}

} // namespace lightcone::testing
