#include "support/laws.h"
#include "support/random_traces.h"

#include <lightcone/data/counters.h>
#include <lightcone/data/lww_register.h>
#include <lightcone/data/revision_store.h>
#include <lightcone/data/shared_text.h>
#include <lightcone/data/siblings.h>
#include <lightcone/data/term_register.h>

#include <gtest/gtest.h>
#include <numeric>

namespace lightcone::testing {
namespace {

std::string letter() {
    return {static_cast<char>('a' + below(4))};
}
WriteStamp stampOf(std::size_t replica, std::uint32_t step) {
    return {.time = {.wall = static_cast<Millis>(below(4))},
            .dot = {.replica = static_cast<std::uint32_t>(replica), .count = step}};
}

/// Replicas act, and merge any state there has ever been: late, twice or out of order.
template <class State, class Act>
bool isLawful(const State& empty, Act act) {
    return holds([&] {
        std::vector<State> replicas(4, empty);
        std::vector<State> states{empty};
        for (std::uint32_t step = 1; step <= 24; ++step) {
            const std::size_t replica = below(replicas.size());
            if (below(2) == 0) {
                act(replicas[replica], replica, step);
            } else {
                replicas[replica].merge(oneOf(states));
            }
            states.push_back(replicas[replica]);
        }
        const auto merged = [](State into, const State& other) {
            into.merge(other);
            return into;
        };
        const State a = oneOf(states);
        const State b = oneOf(states);
        const State c = oneOf(states);
        RC_ASSERT(static_cast<bool>(merged(a, b) == merged(b, a)));
        RC_ASSERT(static_cast<bool>(merged(merged(a, b), c) == merged(a, merged(b, c))));
        RC_ASSERT(static_cast<bool>(merged(a, a) == a));
        // All that has happened, heard through the latest states or through every one.
        RC_ASSERT(static_cast<bool>(std::accumulate(replicas.begin(), replicas.end(), empty, merged) ==
                                    std::accumulate(states.rbegin(), states.rend(), empty, merged)));
    });
}

template <class Store>
bool siblingsAreLawful(const Store& empty) {
    std::vector<VectorClock> contexts(4);
    return isLawful(empty, [&](Store& store, std::size_t replica, std::uint32_t /*step*/) {
        VectorClock& kept = contexts[replica];
        const VectorClock now = store.context();
        // A context is an earlier read on this replica, a fresh one, or none.
        kept = kept.compare(now) == Ordering::Before && below(2) == 0 ? kept : now;
        store.put(replica, letter(), below(4) == 0 ? VectorClock() : kept);
    });
}

} // namespace

TEST(MergesTest, RegistersAndRecords) {
    EXPECT_TRUE(isLawful(LwwRegister<std::string>(), [](auto& held, std::size_t replica, std::uint32_t step) {
        held.write(letter(), stampOf(replica, step));
    }));
    EXPECT_TRUE(isLawful(Record(), [](Record& held, std::size_t replica, std::uint32_t step) {
        held.fields[letter()].write(letter(), stampOf(replica, step));
    }));
}

TEST(MergesTest, Siblings) {
    EXPECT_TRUE(siblingsAreLawful(VectorSiblings()));
    EXPECT_TRUE(siblingsAreLawful(VectorSiblings(1)));
    EXPECT_TRUE(siblingsAreLawful(VectorSiblings(2)));
    EXPECT_TRUE(siblingsAreLawful(DottedSiblings()));
}

TEST(MergesTest, CountersSetsAndTexts) {
    EXPECT_TRUE(isLawful(PnCounter(), [](PnCounter& held, std::size_t replica, std::uint32_t /*step*/) {
        (below(2) == 0 ? held.increments : held.decrements).increment(replica, below(5));
    }));
    EXPECT_TRUE(isLawful(OrSet<std::string>(), [](auto& held, std::size_t replica, std::uint32_t /*step*/) {
        below(3) == 0 ? held.remove(replica, letter()) : held.add(replica, letter());
    }));
    EXPECT_TRUE(isLawful(SharedText(), [](SharedText& held, std::size_t replica, std::uint32_t step) {
        below(3) == 0 ? held.erase(below(5), below(3)) : held.insert(replica, step, below(5), letter() + "字");
    }));
}

TEST(MergesTest, RevisionsAndTerms) {
    EXPECT_TRUE(isLawful(RevisionStore(), [](RevisionStore& store, std::size_t replica, std::uint32_t /*step*/) {
        if (replica == 0 && below(4) == 0) {
            store.restart(RevisionStore::Restart::NewIncarnation);
        } else if (replica == 0) {
            store.put(letter(), letter());
        }
    }));
    EXPECT_TRUE(isLawful(TermRegister<std::string>(), [](auto& held, std::size_t replica, std::uint32_t /*step*/) {
        if (!held.write(replica, letter())) {
            held.elect(replica);
        }
    }));
}

} // namespace lightcone::testing
