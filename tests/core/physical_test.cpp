#include "core/stating.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/reachability.h"

#include <lightcone/clocks/commit_waits.h>
#include <lightcone/clocks/hybrid_stamps.h>
#include <lightcone/clocks/interval_tree_stamps.h>

#include <algorithm>
#include <gtest/gtest.h>

namespace lightcone::testing {
namespace {

std::string walls(const std::string& text) {
    const Execution execution = stated(text);
    const PhysicalStamps stamps(execution);
    std::string readings;
    for (const EventId event : execution.timeline().events()) {
        readings += (readings.empty() ? "" : " ") + std::to_string(stamps.wall(event));
    }
    return readings;
}

} // namespace

TEST(PhysicalTest, DriftRoundsDownAndJumpsSpareTheMonotonicClock) {
    PhysicalClock clock(5, -30);
    clock.jump(-2000);
    EXPECT_EQ(clock.monotonic(1), 0);
    EXPECT_EQ(clock.monotonic(-1), -1);
    EXPECT_EQ(clock.wall(86'400'000), 86'400'000 - 2592 + 5 - 2000);
    EXPECT_EQ(PhysicalClock(0, limits::drift.max).monotonic(limits::time.min), limits::time.min / 2 * 3);
}

TEST(PhysicalTest, ASlewNeverTurnsTheClockBack) {
    PhysicalClock clock(0, limits::drift.min);
    clock.slew(10, -100, limits::slewRate.max);
    for (Millis time = 10; time < 1000; ++time) {
        EXPECT_TRUE(clock.wall(time + 1) >= clock.wall(time));
    }
    EXPECT_EQ(clock.wall(1000), 400);
}

TEST(PhysicalTest, NtpEstimatesStepsAndSlews) {
    constexpr NtpExchange exchange{
        .requestSent = 1000, .requestReceived = 1277, .replySent = 1287, .replyReceived = 1220};
    EXPECT_EQ(exchange.offset(), 172);
    EXPECT_EQ(exchange.errorBound(), 105);
    // The server is 200 ahead, but the way there takes 20 and the way back 80: the estimate is 30 short.
    const std::string text = "process C\nprocess S skew 200\nC: send q at 0\nS: receive q at 20\nS: send r at 30\nC: "
                             "receive r at 110 ";
    EXPECT_EQ(walls(text + "ntp(STEP)\nC: at 1110"), "0 220 230 280 1280");
    EXPECT_EQ(walls(text + "ntp(slew,100000)\nC: at 1110"), "0 220 230 110 1210");
}

TEST(PhysicalTest, NtpIsNeverFurtherOffThanItsBound) {
    EXPECT_TRUE(holds([] {
        const auto some = [] { return static_cast<Millis>(below(500)); };
        const Millis offset = some() - 250;
        const Millis arrival = some();
        const Millis reply = arrival + some();
        const NtpExchange exchange{
            .requestReceived = arrival + offset, .replySent = reply + offset, .replyReceived = reply + some()};
        RC_ASSERT(std::abs(exchange.offset() - offset) <= exchange.errorBound());
    }));
}

TEST(PhysicalTest, AHybridClockRefusesAStampFromTooFarAhead) {
    HybridClock clock(500);
    EXPECT_EQ(clock.receive(1010, {.wall = 1300}).value(), (HybridStamp{1300, 1}));
    EXPECT_EQ(clock.receive(1020, {.wall = 1521}).error().by, 501);
    EXPECT_EQ(clock.send(1030), (HybridStamp{1300, 2}));
    EXPECT_EQ(clock.tick(1410), (HybridStamp{1410, 0}));
}

TEST(PhysicalTest, IntervalTreesFollowThePapersExample) {
    IntervalTreeClock a = IntervalTreeClock::seed();
    IntervalTreeClock b = a.fork();
    a.event();
    b.event();
    EXPECT_EQ(a.text() + b.text(), "((1,0),(0,1,0))((0,1),(0,0,1))");
    IntervalTreeClock c = a.fork();
    b.event();
    a.event();
    EXPECT_EQ(a.text(), "(((1,0),0),(0,(1,1,0),0))");
    EXPECT_EQ(a.compare(b), Ordering::Concurrent);
    b.join(c);
    EXPECT_EQ(b.text(), "(((0,1),1),(1,0,1))");
    c = b.fork();
    a.join(b);
    EXPECT_EQ(a.text(), "((1,0),(1,(0,1,0),1))");
    a.event();
    EXPECT_EQ(a.text() + c.text(), "((1,0),2)((0,1),(1,0,1))");
    EXPECT_EQ(c.peek().compare(a), Ordering::Before);
    a.join(c);
    EXPECT_EQ(a.text(), "(1,2)");
}

TEST(PhysicalTest, HybridAndIntervalTreeStampsAgreeWithTheArrows) {
    EXPECT_TRUE(holds(
        [] {
            const Execution execution = randomExecution({.rules = true, .physical = true, .jumps = true});
            const HybridStamps hybrid = hybridStamps(execution, PhysicalStamps(execution));
            const auto trees = intervalTreeSteps(execution);
            const Reachability model(execution.trace());
            for (const EventId a : model.events()) {
                for (const EventId b : model.events()) {
                    RC_ASSERT(a == b || !model.leads(a, b) || hybrid[a] < hybrid[b]);
                    RC_ASSERT(trees[a].stamp.compare(trees[b].stamp) ==
                              orderingOf(a == b || model.leads(a, b), a == b || model.leads(b, a)));
                }
            }
        },
        300));
}

TEST(PhysicalTest, WithoutJumpsAHybridClockStaysWithinTheClocksSpread) {
    EXPECT_TRUE(holds([] {
        const Execution execution = randomExecution({.physical = true});
        const PhysicalStamps physical(execution);
        const HybridStamps hybrid = hybridStamps(execution, physical);
        for (const EventId event : execution.order().sorted()) {
            Millis fastest = 0; // The clock starts from (0, 0).
            for (std::size_t lane = 0; lane < execution.order().laneCount(); ++lane) {
                fastest = std::max(fastest, physical.wallAt(lane, execution.timeline().time(event)));
            }
            RC_ASSERT(physical.wall(event) <= hybrid[event].wall && hybrid[event].wall <= fastest);
        }
    }));
}

TEST(PhysicalTest, AfterAnHonestCommitWaitStampsFollowTrueTime) {
    EXPECT_TRUE(holds([] {
        const Execution execution = randomExecution({.physical = true, .jumps = below(2) == 0});
        const PhysicalStamps physical(execution);
        const CommitWaits waits(execution, physical);
        for (const EventId first : execution.order().sorted()) {
            const std::optional<Millis> end = waits.end(first);
            if (!end) {
                continue;
            }
            const std::size_t lane = execution.order().lane(first);
            const auto intervalAt = [&](Millis time) {
                return TrueTimeInterval::around(physical.wallAt(lane, time),
                                                execution.trace().lane(lane).clocks.uncertainty);
            };
            const Millis stamp = physical.interval(first).latest;
            for (Millis time = execution.timeline().time(first); time < *end; time += 7) {
                RC_ASSERT(!intervalAt(time).isAfter(stamp));
            }
            const bool isHonest = intervalAt(*end).contains(*end) && physical.eras(lane).size() == 1;
            RC_ASSERT(!isHonest || (intervalAt(*end).isAfter(stamp) && !intervalAt(*end - 1).isAfter(stamp)));
            for (const EventId second : execution.order().sorted()) {
                const Millis time = execution.timeline().time(second);
                RC_ASSERT(!isHonest || time < *end || !physical.interval(second).contains(time) ||
                          stamp < physical.interval(second).latest);
            }
        }
    }));
}

TEST(PhysicalTest, AJumpDuringAWaitChangesItsEnd) {
    const Execution execution =
        stated("process A uncertainty 50\nA: a commit() at 0\nA: b jump(-30) at 60\nA: c at 131");
    const CommitWaits waits(execution, PhysicalStamps(execution));
    EXPECT_EQ(waits.end(EventId(0)), 131);
    EXPECT_EQ(waits.waitingAt(EventId(1)), EventId(0));
    EXPECT_TRUE(!waits.waitingAt(EventId(2)));
}

} // namespace lightcone::testing
