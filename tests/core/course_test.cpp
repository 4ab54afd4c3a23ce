#include "core/stating.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/reachability.h"

#include <lightcone/causality/cut.h>
#include <lightcone/clocks/concurrent_pairs.h>

#include <algorithm>
#include <gtest/gtest.h>

namespace lightcone::testing {
namespace {

template <class Holds>
bool forAllPairs(const Reachability& model, Holds holds) {
    return std::ranges::all_of(model.events(), [&](EventId a) {
        return std::ranges::all_of(model.events(), [&](EventId b) { return a == b || holds(a, b); });
    });
}

} // namespace

TEST(CourseTest, ACutIsConsistentExactlyWhenItHoldsEveryCauseOfWhatItHolds) {
    EXPECT_TRUE(holds(
        [] {
            const Execution execution = randomExecution();
            const CausalOrder& order = execution.order();
            Cut cut;
            for (std::size_t lane = 0; lane < order.laneCount(); ++lane) {
                cut.counts.push_back(below(order.laneSize(lane) + 1));
            }
            const Reachability model(execution.trace());
            RC_ASSERT(examine(execution.trace(), order, cut).consistent() ==
                      forAllPairs(model, [&](EventId a, EventId b) {
                          return !model.leads(a, b) || !cut.contains(order, b) || cut.contains(order, a);
                      }));
            const Cut known = withCauses(order, cut);
            for (const EventId a : model.events()) {
                RC_ASSERT(known.contains(order, a) == std::ranges::any_of(model.events(), [&](EventId b) {
                              return cut.contains(order, b) && (a == b || model.leads(a, b));
                          }));
            }
            RC_ASSERT(Cut::through(order, cut.frontier(execution.trace())) == cut);
        },
        300));
}

TEST(CourseTest, LostAndPartlyDeliveredMessagesAreInTransit) {
    const Execution execution = stated("A: send lost send all send done\nB: receive all receive done\nC: receive all");
    const CutReport report = examine(execution.trace(), execution.order(), {{1, 1, 0}});
    EXPECT_EQ(report.inTransit, std::vector({MessageId(0), MessageId(1)}));
}

TEST(CourseTest, AContradictionIsFoundExactlyWhenThereIsOne) {
    EXPECT_TRUE(holds(
        [] {
            const Execution execution = randomExecution({.rules = true});
            const Reachability model(execution.trace());
            const LamportStamps lamport = lamportStamps(execution);
            const VectorStamps vectors(execution);
            const auto lamportAgrees = [&](EventId a, EventId b) {
                return !model.leads(a, b) || lamport[a] < lamport[b];
            };
            const auto vectorsAgree = [&](EventId a, EventId b) {
                const Ordering ordering = vectors[a].compare(vectors[b]);
                return ordering != Ordering::Equal && model.leads(a, b) == (ordering == Ordering::Before);
            };
            const auto inLamport = findContradiction(execution, lamport);
            const auto inVectors = findContradiction(execution, vectors);
            RC_ASSERT((inLamport ? !std::apply(lamportAgrees, *inLamport) : forAllPairs(model, lamportAgrees)));
            RC_ASSERT((inVectors ? !std::apply(vectorsAgree, *inVectors) : forAllPairs(model, vectorsAgree)));
        },
        400));
}

TEST(CourseTest, EveryConcurrentPairIsListedOnce) {
    EXPECT_TRUE(holds([] {
        const Execution execution = randomExecution({.rules = true});
        const Reachability model(execution.trace());
        const ConcurrentPairs pairs(execution);
        std::uint64_t concurrent = 0;
        RC_ASSERT(forAllPairs(model, [&](EventId a, EventId b) {
            const auto index = pairs.indexOf(a, b);
            concurrent += index ? 1 : 0;
            return index.has_value() == (!model.leads(a, b) && !model.leads(b, a)) &&
                   (!index || pairs[*index] == EventPair(a, b) || pairs[*index] == EventPair(b, a));
        }));
        RC_ASSERT(pairs.size() * 2 == concurrent);
    }));
}

TEST(CourseTest, TheTotalOrderBreaksTiesByProcess) {
    const Execution execution = stated(statedCart);
    std::string names;
    for (const EventId event : totalOrder(execution, lamportStamps(execution))) {
        names.append(execution.trace().name(event)).append(" ");
    }
    EXPECT_EQ(names, "a1 c1 a2 c2 b1 b2 ");
}

} // namespace lightcone::testing
