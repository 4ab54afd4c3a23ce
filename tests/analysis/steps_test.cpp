#include "analysis/course_rules.h"
#include "analysis/marks.h"
#include "analysis/teaching/steps.h"
#include "notation/keywords.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

namespace lightcone::testing {

class StepsTest : public QObject {
    Q_OBJECT

    /// With marked parts between stars.
    static QString arithmetic(const QString& trace, const char* clock) {
        const Analysis analysis(executionOf(trace));
        return findClock(clock)
            ->column(analysis)
            .arithmetic(eventIn(analysis.execution(), "x"))
            .replace(marks::opening, '*')
            .replace(marks::closing, '*');
    }

private slots:
    static void arithmeticFollowsTheRules() {
        const QString trace = "process A start 4\nprocess B start 2 vector [0,2]\nA: send m\nB: x receive m";
        QCOMPARE(arithmetic(trace, "lamport"), "max(2, 5) + 1 = *6*");
        QCOMPARE(arithmetic(trace, "vector"), "max([0,2], [1,0]) = [*1*,2], then B + 1 → [1,*3*]");
        QCOMPARE(arithmetic("order tick-first\n" + trace, "lamport"), "max(2 + 1, 5 + 1) = *6*");
        QCOMPARE(arithmetic("order tick-first\n" + trace, "vector"),
                 "B + 1 → [0,*3*], then max([0,3], [1,0]) = [*1*,3]");
        QCOMPARE(arithmetic("ticks send\n" + trace, "lamport"), "max(2, 5) = *5*, with no tick");
        QCOMPARE(arithmetic("process A step 6\nA: x", "lamport"), "0 + 6 = *6*");
        QCOMPARE(arithmetic("vectors named\nA: x", "vector"), "{A:0}, then A + 1 → {A:*1*}");
    }

    static void everyEventAndRemarkHasExactlyOneStep() {
        QVERIFY(holds([] {
            Trace trace = randomExecution().trace();
            for (std::size_t index = 0; index <= trace.eventIdLimit(); ++index) {
                std::vector<Remark> remarks(below(3) * below(2));
                std::ranges::generate(remarks, [] { return Remark{.kind = static_cast<RemarkKind>(below(3))}; });
                trace.setRemarks(index < trace.eventIdLimit() ? EventId(index) : EventId(), remarks);
            }
            const Analysis analysis(Execution::of(trace).value());
            const Steps steps(analysis);
            std::size_t index = 0;
            for (std::size_t played = 0; played <= trace.eventCount(); ++played) {
                RC_ASSERT(steps.indexOf(played) == index && steps[index].isFirstSight && steps[index].played == played);
                const auto remarks = analysis.trace().remarks(steps[index].event);
                index += remarks.empty() || remarks.front().kind != RemarkKind::Note ? 1 : 0;
                for (const Remark& remark : remarks) {
                    RC_ASSERT(steps[index].remark == &remark && steps[index].played == played);
                    ++index;
                }
            }
            RC_ASSERT(steps.size() == index);
        }));
    }

    static void onlyUnusualRulesAreStated() {
        QVERIFY(describeRules(Analysis(executionOf(cart))).isEmpty());
        QCOMPARE(
            describeRules(Analysis(executionOf(
                              "ticks local send\norder tick-first\nprocess A step 6 vector [1,2]\nprocess B start 3")))
                .join(' '),
            "Only local events and sends tick. A receive ticks first, then merges. Lamport step: A = 6. "
            "Lamport start: B = 3. Start vector: A = [1,2].");
    }

    static void theFormatNamesEveryClock() {
        QStringList keys;
        for (const ClockKind& kind : clockKinds()) {
            keys << fromUtf8(kind.key);
        }
        QCOMPARE(keys << "none", keywords::clocks);
    }
};

LIGHTCONE_SUITE(StepsTest)

} // namespace lightcone::testing

#include "steps_test.moc"
