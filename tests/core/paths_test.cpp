#include "core/stating.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/reachability.h"

#include <lightcone/causality/bypasses.h>
#include <lightcone/causality/critical_path.h>

#include <gtest/gtest.h>
#include <set>

namespace lightcone::testing {
namespace {

using std::chrono::nanoseconds;

/// The ordered pairs on two processes with no shown event between them and no message of their own.
std::set<Bypass> bypassesByBruteForce(const Execution& execution, const std::vector<EventId>& shown) {
    const Trace& trace = execution.trace();
    const Reachability model(trace);
    const auto precedes = [&](EventId from, EventId to) { return from != to && model.leads(from, to); };
    std::set<Bypass> pairs;
    for (const EventId from : shown) {
        for (const EventId to : shown) {
            const auto isBetween = [&](EventId other) { return precedes(from, other) && precedes(other, to); };
            if (precedes(from, to) && trace.processOf(from) != trace.processOf(to) &&
                std::ranges::none_of(shown, isBetween)) {
                pairs.insert({.from = from, .to = to});
            }
        }
    }
    for (const auto [message, receiver] : trace.receipts()) {
        pairs.erase({.from = trace.sender(message), .to = receiver});
    }
    return pairs;
}

TEST(Bypasses, AreJustThePairsThatNothingShownOrders) {
    const auto law = [] {
        const Execution execution = randomExecution();
        EventSet shown(execution.trace().eventIdLimit());
        for (const EventId event : execution.timeline().events()) {
            if (below(2) == 0) {
                shown.insert(event);
            }
        }
        std::vector<Bypass> found = bypassesAmong(execution.order(), execution.timeline().events(), shown);
        RC_ASSERT(std::ranges::is_sorted(found, {}, [&](Bypass one) { return execution.timeline().rank(one.to); }));
        std::ranges::sort(found);
        RC_ASSERT(std::ranges::equal(found, bypassesByBruteForce(execution, shown.events())));
    };
    EXPECT_TRUE(holds(law, 300));
}

/// Each event takes its own while once all of its causes are done.
TEST(CriticalPath, IsTheChainOfMostWork) {
    EXPECT_TRUE(holds([] {
        const Execution execution = randomExecution();
        const CausalOrder& order = execution.order();
        Table<EventId, nanoseconds> work(order.eventIdLimit());
        EventTimes times(order.eventIdLimit());
        for (const EventId event : order.sorted()) {
            work[event] = nanoseconds(below(20));
            nanoseconds ready{};
            order.forEachCause(event, [&](EventId cause) { ready = std::max(ready, times[cause].value_or(ready)); });
            times[event] = ready + work[event];
        }
        const Reachability model(execution.trace());
        for (const EventId target : order.sorted()) {
            const Chain path = criticalPath(order, times, target);
            EventId at = path.empty() ? target : path.front().from;
            nanoseconds total = work[at];
            for (const Link& link : path) {
                RC_ASSERT(link.from == at && model.leads(link.from, link.to));
                at = link.to;
                total += work[at];
            }
            RC_ASSERT(at == target && times[target] == total);
        }
    }));
}

TEST(CriticalPath, SkewIsTakenOutWithoutChangingAnyProcesssOwnIntervals) {
    EXPECT_TRUE(holds([] {
        const Execution execution = randomExecution();
        const CausalOrder& order = execution.order();
        std::vector<nanoseconds> skews(order.laneCount());
        std::ranges::generate(skews, [] { return nanoseconds(below(50)); });
        EventTimes readings(order.eventIdLimit());
        for (const EventId event : order.sorted()) {
            readings[event] = nanoseconds(execution.timeline().rank(event)) + skews[order.lane(event)];
        }
        const AlignedTimes aligned = alignTimes(order, readings);
        RC_ASSERT(aligned.delayedEvents == 0U);
        const auto shiftOf = [&](EventId event) {
            return aligned.times[event].value_or(nanoseconds()) - readings[event].value_or(nanoseconds());
        };
        for (const EventId event : order.sorted()) {
            order.forEachCause(
                event, [&](EventId cause) { RC_ASSERT(std::is_lteq(aligned.times[cause] <=> aligned.times[event])); });
            RC_ASSERT(shiftOf(execution.trace().lane(order.lane(event)).events.front()) == shiftOf(event));
            RC_ASSERT(shiftOf(event) + skews[order.lane(event)] <= std::ranges::max(skews));
        }
    }));
}

TEST(CriticalPath, ClocksThatNoShiftReconcilesAndMissingTimesFollowTheirCauses) {
    const Execution execution = stated("A: a1\nA: a2 send m\nB: b1 receive m\nB: b2\nB: b3 send n\nA: a3 receive n");
    const auto event = [&](std::string_view name) { return eventCalled(execution, name); };
    EventTimes readings(6);
    for (const auto& [name, time] : {std::pair("a2", 10), {"b1", 11}, {"b3", 30}, {"a3", 20}}) {
        readings[event(name)] = nanoseconds(time);
    }
    const AlignedTimes aligned = alignTimes(execution.order(), readings);
    EXPECT_EQ(aligned.shiftedClocks, 0U);
    EXPECT_EQ(aligned.delayedEvents, 1U);
    EXPECT_EQ(aligned.times[event("b2")], nanoseconds(11));
    const Chain path = criticalPath(execution.order(), aligned.times, event("a3"));
    ASSERT_EQ(path.size(), 4U);
    EXPECT_EQ(path.front().from, event("a2"));
}

} // namespace
} // namespace lightcone::testing
