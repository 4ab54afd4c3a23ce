#include "support/laws.h"
#include "support/random_traces.h"
#include "support/reachability.h"

#include <lightcone/clocks/lamport_clock.h>
#include <lightcone/clocks/lamport_stamps.h>
#include <lightcone/clocks/vector_stamps.h>
#include <lightcone/practice/dice.h>

#include <algorithm>
#include <gtest/gtest.h>

namespace lightcone::testing {
namespace {

/// The format's formulas, applied literally.
void checkFormulasAt(const Execution& execution, const LamportStamps& lamport, const VectorStamps& vectors,
                     EventId event) {
    const Trace& trace = execution.trace();
    const std::size_t lane = trace.laneOf(trace.processOf(event));
    const auto& [name, clocks, events] = trace.lane(lane);
    const auto self = std::ranges::find(events, event);
    std::vector<EventId> senders;
    for (const Receipt& receipt : trace.receipts()) {
        if (receipt.event == event) {
            senders.push_back(trace.sender(receipt.message));
        }
    }
    const bool sends = std::ranges::any_of(trace.messages(), [&](MessageId id) { return trace.sender(id) == event; });
    const auto [ticks, order] = trace.preamble().rules;
    const bool ticked =
        (sends && ticks.send) || (!senders.empty() && ticks.receive) || (!sends && senders.empty() && ticks.local);
    const auto tick = static_cast<Count>(ticked);
    const auto combine = [&, first = order == ReceiveOrder::TickFirst](Count own, Count carried, Count step,
                                                                       Count hop) {
        return first ? std::max(own + step, carried + hop) : std::max(own, carried) + step;
    };
    const auto largest = [&](auto valueAt) {
        Count carried = 0;
        for (const EventId sender : senders) {
            carried = std::max(carried, valueAt(sender));
        }
        return carried;
    };
    RC_ASSERT(lamport[event] == combine(self == events.begin() ? clocks.start : lamport[self[-1]],
                                        largest([&](EventId sender) { return lamport[sender]; }), tick * clocks.step,
                                        tick));
    for (std::size_t entry = 0; entry < trace.laneCount(); ++entry) {
        const Count own = self == events.begin() ? VectorClock(clocks.vector)[entry] : vectors[self[-1]][entry];
        const Count carried = largest([&](EventId sender) { return vectors[sender][entry]; });
        RC_ASSERT(vectors[event][entry] == combine(own, carried, entry == lane ? tick : 0, 0));
    }
}

/// From one block a row to four, with start vectors and gaps that need every size of cell.
Execution wideExecution(std::uint64_t seed) {
    Dice dice(seed);
    Trace trace;
    trace.preamble().rules = {.ticks = {.receive = seed % 3 != 0}, .order = static_cast<ReceiveOrder>(seed % 2)};
    while (trace.laneCount() < 26 + (2 * seed)) {
        trace.addProcess("P" + std::to_string(trace.laneCount()));
    }
    ClockSettings clocks{.vector = std::vector<Count>(trace.laneCount())};
    std::ranges::generate(clocks.vector, [&] { return dice.below(4); });
    trace.setClocks(trace.processes()[dice.below(trace.laneCount())], clocks);
    for (std::size_t count = 0; count < 600; ++count) {
        const EventId event = trace.addEvent(trace.processes()[dice.below(trace.laneCount())]);
        for (std::size_t left = count > 0 ? dice.below(3) : 0; left > 0; --left) {
            trace.addReceipt(trace.addMessage(EventId(count - 1 - dice.below(std::min(count, 1 + seed)))), event);
        }
        if (dice.below(40) == 0) {
            trace.setOperations(event,
                                {{.name = "missing", .arguments = {std::to_string(Count{1} << dice.below(40))}}});
        }
    }
    return Execution::of(trace).value();
}

Table<EventId, VectorClock> plainVectors(const Execution& execution) {
    const CausalOrder& order = execution.order();
    const Rules rules = execution.trace().preamble().rules;
    Table<EventId, VectorClock> clocks(order.eventIdLimit());
    for (const EventId event : order.sorted()) {
        const std::size_t lane = order.lane(event);
        const Count tick = order.ticks(event, rules.ticks) ? execution.trace().stride(event) : 0;
        VectorClock clock =
            order.previous(event) ? clocks[order.previous(event)] : startVector(execution.trace(), lane);
        clock.tick(lane, rules.order == ReceiveOrder::TickFirst ? tick : 0);
        for (const MessageId message : order.receives(event)) {
            clock.merge(clocks[order.sender(message)]);
        }
        clocks[event] = clock.tick(lane, rules.order == ReceiveOrder::MergeFirst ? tick : 0);
    }
    return clocks;
}

} // namespace

TEST(ClocksTest, LamportClockCatchesUpAndTicks) {
    LamportClock clock;
    EXPECT_EQ(clock.tick(), 1U);
    EXPECT_EQ(clock.send(), 2U);
    EXPECT_EQ(clock.receive(5), 6U);
    EXPECT_EQ(clock.receive(2), 7U);
    EXPECT_EQ(LamportClock(10, 6).tick(), 16U);
}

TEST(ClocksTest, VectorsCompare) {
    EXPECT_EQ(VectorClock({2, 1, 0}).compare({3, 2, 1}), Ordering::Before);
    EXPECT_EQ(VectorClock({3, 2, 1}).compare({2, 1, 0}), Ordering::After);
    EXPECT_EQ(VectorClock({2, 1, 0}).compare({1, 2, 0}), Ordering::Concurrent);
    EXPECT_EQ(VectorClock({3, 0, 0}).compare({1, 1, 1}), Ordering::Concurrent);
    EXPECT_EQ(VectorClock({2, 1, 0}).compare({2, 1}), Ordering::Equal);
    EXPECT_EQ(VectorClock({2}).compare({2, 0, 1}), Ordering::Before);
}

TEST(ClocksTest, ReceiveTakesTheMaximumAndTicks) {
    VectorClock clock{5, 1};
    EXPECT_EQ(clock.receive(1, {2, 0, 4}), VectorClock({5, 2, 4}));
    EXPECT_EQ(VectorClock().send(2), VectorClock({0, 0, 1}));
}

TEST(ClocksTest, StampsAgreeWithReachability) {
    EXPECT_TRUE(holds([] {
        const Execution execution = randomExecution();
        const Reachability model(execution.trace());
        const LamportStamps lamport = lamportStamps(execution);
        const VectorStamps vectors(execution);
        for (const EventId a : model.events()) {
            for (const EventId b : model.events()) {
                RC_ASSERT(model.leads(a, b) == (vectors[a].compare(vectors[b]) == Ordering::Before));
                RC_ASSERT(!model.leads(a, b) || lamport[a] < lamport[b]);
            }
        }
    }));
}

TEST(ClocksTest, StampsFollowAnyRules) {
    EXPECT_TRUE(holds([] {
        const Execution execution = randomExecution({.rules = true});
        const LamportStamps lamport = lamportStamps(execution);
        const VectorStamps vectors(execution);
        for (const EventId event : execution.order().sorted()) {
            checkFormulasAt(execution, lamport, vectors, event);
        }
    }));
}

TEST(ClocksTest, WideVectorsWithEntriesOfEverySizeEqualPlainClocks) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Execution execution = wideExecution(seed);
        const VectorStamps vectors(execution);
        const Table<EventId, VectorClock> expected = plainVectors(execution);
        for (const EventId event : execution.order().sorted()) {
            ASSERT_EQ(vectors[event], expected[event]) << "seed " << seed;
            for (std::size_t lane = 0; lane < vectors.width(); ++lane) {
                ASSERT_EQ(vectors.entry(event, lane), expected[event][lane]) << "seed " << seed;
            }
        }
    }
}

} // namespace lightcone::testing
