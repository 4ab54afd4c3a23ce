#include "language/faults.h"
#include "notation/reading/trace_reader.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <lightcone/clocks/commit_waits.h>
#include <lightcone/clocks/hybrid_stamps.h>
#include <lightcone/clocks/interval_tree_stamps.h>

namespace lightcone::testing {

class PhysicalTest : public QObject {
    Q_OBJECT

    static QString walls(const QString& text) {
        const Execution execution = executionOf(text);
        const PhysicalStamps stamps(execution);
        QStringList readings;
        for (const EventId event : execution.timeline().events()) {
            readings << QString::number(stamps.wall(event));
        }
        return readings.join(' ');
    }

private slots:
    static void driftRoundsDownAndJumpsSpareTheMonotonicClock() {
        PhysicalClock clock(5, -30);
        clock.jump(-2000);
        QCOMPARE(clock.monotonic(1), 0);
        QCOMPARE(clock.monotonic(-1), -1);
        QCOMPARE(clock.wall(86'400'000), 86'400'000 - 2592 + 5 - 2000);
        QCOMPARE(PhysicalClock(0, limits::drift.max).monotonic(limits::time.min), limits::time.min / 2 * 3);
    }

    static void aSlewNeverTurnsTheClockBack() {
        PhysicalClock clock(0, limits::drift.min);
        clock.slew(10, -100, limits::slewRate.max);
        for (Millis time = 10; time < 1000; ++time) {
            QVERIFY(clock.wall(time + 1) >= clock.wall(time));
        }
        QCOMPARE(clock.wall(1000), 400);
    }

    static void ntpEstimatesStepsAndSlews() {
        constexpr NtpExchange exchange{
            .requestSent = 1000, .requestReceived = 1277, .replySent = 1287, .replyReceived = 1220};
        QCOMPARE(exchange.offset(), 172);
        QCOMPARE(exchange.errorBound(), 105);
        // The server is 200 ahead, but the way there takes 20 and the way back 80: the estimate is 30 short.
        const QString text = "process C\nprocess S skew 200\nC: send q at 0\nS: receive q at 20\nS: send r at 30\nC: "
                             "receive r at 110 %1\nC: at 1110";
        QCOMPARE(walls(text.arg("ntp(STEP)")), "0 220 230 280 1280");
        QCOMPARE(walls(text.arg("ntp(slew, 100000)")), "0 220 230 110 1210");
    }

    static void ntpIsNeverFurtherOffThanItsBound() {
        QVERIFY(holds([] {
            const auto some = [] { return static_cast<Millis>(below(500)); };
            const Millis offset = some() - 250;
            const Millis arrival = some();
            const Millis reply = arrival + some();
            const NtpExchange exchange{
                .requestReceived = arrival + offset, .replySent = reply + offset, .replyReceived = reply + some()};
            RC_ASSERT(std::abs(exchange.offset() - offset) <= exchange.errorBound());
        }));
    }

    static void aHybridClockRefusesAStampFromTooFarAhead() {
        HybridClock clock(500);
        QCOMPARE(clock.receive(1010, {.wall = 1300}).value(), (HybridStamp{1300, 1}));
        QCOMPARE(clock.receive(1020, {.wall = 1521}).error().by, 501);
        QCOMPARE(clock.send(1030), (HybridStamp{1300, 2}));
        QCOMPARE(clock.tick(1410), (HybridStamp{1410, 0}));
    }

    static void intervalTreesFollowThePapersExample() {
        IntervalTreeClock a = IntervalTreeClock::seed();
        IntervalTreeClock b = a.fork();
        a.event();
        b.event();
        QCOMPARE(a.text() + b.text(), "((1,0),(0,1,0))((0,1),(0,0,1))");
        IntervalTreeClock c = a.fork();
        b.event();
        a.event();
        QCOMPARE(a.text(), "(((1,0),0),(0,(1,1,0),0))");
        QCOMPARE(a.compare(b), Ordering::Concurrent);
        b.join(c);
        QCOMPARE(b.text(), "(((0,1),1),(1,0,1))");
        c = b.fork();
        a.join(b);
        QCOMPARE(a.text(), "((1,0),(1,(0,1,0),1))");
        a.event();
        QCOMPARE(a.text() + c.text(), "((1,0),2)((0,1),(1,0,1))");
        QCOMPARE(c.peek().compare(a), Ordering::Before);
        a.join(c);
        QCOMPARE(a.text(), "(1,2)");
    }

    static void hybridAndIntervalTreeStampsAgreeWithTheArrows() {
        QVERIFY(holds(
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

    static void withoutJumpsAHybridClockStaysWithinTheClocksSpread() {
        QVERIFY(holds([] {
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

    static void afterAnHonestCommitWaitStampsFollowTrueTime() {
        QVERIFY(holds([] {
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

    static void aJumpDuringAWaitChangesItsEnd() {
        const Execution execution =
            executionOf("process A uncertainty 50\nA: a commit() at 0\nA: b jump(-30) at 60\nA: c at 131");
        const CommitWaits waits(execution, PhysicalStamps(execution));
        QCOMPARE(waits.end(EventId(0)), 131);
        QCOMPARE(waits.waitingAt(EventId(1)), EventId(0));
        QVERIFY(!waits.waitingAt(EventId(2)));
    }

    static void badOperationsAreRefusedWithTheirPlace_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("no request") << "A: send m\nB: receive m ntp(step)" << "f:2:14: b1 has “ntp”";
        QTest::newRow("no send") << "A: retire()" << "f:1:4: a1 has “retire”";
        QTest::newRow("not last") << "A: send m retire()\nA: x" << "f:1:11: a1 has “retire”";
        QTest::newRow("mode") << "A: ntp(fast)" << "f:1:4: One of these is expected here: step, slew.";
        QTest::newRow("rate") << "A: slew(5, 0)" << "f:1:4: “0” must be a whole number from 1 to 500000.";
        QTest::newRow("count") << "A: slew()" << "f:1:4: Wrong number of arguments. Write slew(ms[, ppm]).";
        QTest::newRow("twice") << "A: commit() commit()" << "f:1:13: “commit” is given twice.";
        QTest::newRow("sum") << QString("A: jump(-10000000000000)\n").repeated(101) << "f:101:4: The jumps and slews";
    }

    static void badOperationsAreRefusedWithTheirPlace() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        Fault fault = readTrace(text).error();
        fault.file = "f";
        QCOMPARE(messageOf(fault).left(message.size()), message);
    }
};

LIGHTCONE_SUITE(PhysicalTest)

} // namespace lightcone::testing

#include "physical_test.moc"
