#include "analysis/practice/exercises.h"
#include "notation/writing/trace_writer.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <lightcone/practice/generator.h>

namespace lightcone::testing {

class ExercisesTest : public QObject {
    Q_OBJECT

    /// Every choice, or else what the answer key says.
    static std::vector<Attempt> attemptsAt(const Analysis& analysis, AnswerForm form, const Task& task) {
        const QString solution = task.printed(analysis).solution;
        std::vector<Attempt> attempts;
        if (form == AnswerForm::Picked) {
            attempts.resize(2);
            for (const QString& name : solution.split(", ")) {
                attempts.back().picked.push_back(analysis.names().findEvent(name.section(' ', 0, 0)));
            }
        } else if (form != AnswerForm::Chosen) {
            attempts.push_back({.typed = solution});
        }
        for (std::size_t choice = 0; choice < task.choices(analysis).size(); ++choice) {
            attempts.push_back({.choice = choice});
        }
        return attempts;
    }

private slots:
    /// Sheets that were handed out must still match their seed, on any platform and in any later version.
    static void aSeedAlwaysGivesTheSameTrace() {
        QCOMPARE(writeTrace(generatePuzzle(1, {})).section("\n\n", 1).simplified(),
                 "A: send m1 B: B: send m2 C: receive m1 C: C: receive m2 C: send m3 A: receive m3 C: C:");
    }

    static void everyTaskHasARightAnswerOfItsForm() {
        QVERIFY(holds(
            [] {
                for (const ExerciseKind& kind : exerciseKinds()) {
                    const Analysis analysis(kind.generate(below(1000), {}, {}));
                    const Tasks tasks = kind.pose(analysis.execution(), 3, 1);
                    RC_ASSERT(!tasks.empty());
                    for (const auto& task : tasks) {
                        RC_ASSERT(
                            std::ranges::count_if(attemptsAt(analysis, kind.form, *task), [&](const Attempt& given) {
                                return task->mark(analysis, given).value().isRight;
                            }) == 1);
                        for (const Attempt& given : attemptsAt(analysis, kind.form, *task)) {
                            RC_ASSERT(task->mark(analysis, given).value().isRight ||
                                      !task->hint(analysis, given).isEmpty());
                        }
                    }
                }
            },
            10));
    }
};

LIGHTCONE_SUITE(ExercisesTest)

} // namespace lightcone::testing

#include "exercises_test.moc"
