#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QApplication>
#include <QComboBox>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTemporaryDir>

namespace lightcone::testing {

class QuizTest : public QObject {
    Q_OBJECT

    static ViewDriver practise(const Driver& driver, int exercise) {
        driver.use("practise");
        const ViewDriver quiz = viewIn(driver.find<QWidget>("practiceWindow"));
        quiz.find<QComboBox>("source")->setCurrentIndex(1);
        quiz.find<QComboBox>("exercise")->setCurrentIndex(exercise);
        return quiz;
    }

    static QString answer(const ViewDriver& quiz, const QString& text) {
        QTest::keyClicks(QApplication::focusWidget(), text);
        quiz.press({Qt::Key_Return});
        return quiz.narration();
    }

private slots:
    static void stampsAreMarkedAtOnceWithTheirArithmetic() {
        const Driver driver("A -> B");
        const ViewDriver quiz = practise(driver, 0);
        QCOMPARE(quiz.stampsOf("a1"), "L ?");
        QCOMPARE(answer(quiz, "one"), "A whole number is expected here.");
        quiz.press({Qt::CTRL | Qt::Key_A});
        QCOMPARE(answer(quiz, "1"), "✓ Right. a1: 0 + 1 = 1");
        QCOMPARE(quiz.stampsOf("a1") + quiz.stampsOf("b1"), "L 1L ?");
        quiz.press({Qt::Key_Return});
        QVERIFY(answer(quiz, "1").startsWith("✗ Not quite. b1: max(0, 1) + 1 = 2 You forgot the tick"));
        quiz.press({Qt::Key_Return});
        QCOMPARE(quiz.label("prompt"), "Done. Right: 1 of 2.");
        quiz.find<QComboBox>("exercise")->setCurrentIndex(1);
        QVERIFY(answer(quiz, "(1, 0)").startsWith("✓"));
    }

    static void trustingLamportOrderIsNamed() {
        const Driver driver("process A\nprocess B start 5\nA: a\nB: b");
        const ViewDriver quiz = practise(driver, 2);
        QVERIFY(quiz.drawn().filter("past").isEmpty());
        quiz.clickWidget(quiz.label("prompt").startsWith("Is a") ? "before" : "after");
        QVERIFY(quiz.narration().contains("You trusted Lamport order"));
    }

    static void concurrentEventsArePickedOnTheDiagram() {
        const Driver driver("A: a\nB: b\nC: c");
        const ViewDriver quiz = practise(driver, 3);
        for (const char* name : {"a", "b", "c"}) {
            quiz.click(quiz.onEvent(name));
        }
        quiz.clickWidget("proceed");
        QVERIFY(quiz.narration().startsWith("✓"));
        quiz.clickWidget("proceed");
        quiz.clickWidget("proceed");
        QVERIFY(quiz.narration().startsWith("✗") && quiz.narration().contains("Missed:"));
    }

    static void cutsAreJudged() {
        const Driver driver("A -> B");
        const ViewDriver quiz = practise(driver, 4);
        QVERIFY(!quiz.drawn().contains("orphan") && !quiz.drawn().contains("in transit"));
        const bool consistent = quiz.state().cut() == Cut{{1, 0}};
        quiz.clickWidget("inconsistent");
        QCOMPARE(quiz.narration().contains("A message in transit does not break a cut"), consistent);
        QVERIFY(quiz.drawn().contains(consistent ? "in transit" : "orphan"));
    }

    static void generatedTracesTakeTheirSizeAndTheCoursesRules() {
        const Driver driver("order tick-first\nA: a");
        const ViewDriver quiz = practise(driver, 2);
        QCOMPARE(quiz.label("prompt"), "This trace has no question of that kind.");
        quiz.find<QComboBox>("source")->setCurrentIndex(0);
        QTest::keyClick(quiz.find<QSpinBox>("events"), Qt::Key_Up);
        QCOMPARE(quiz.document().trace().eventCount(), 11U);
        QVERIFY(quiz.drawn().contains("A receive ticks first, then merges."));
    }

    static void theMenuPrintsWorksheets() {
        const QTemporaryDir folder;
        const Driver driver;
        const Answers answers({clicking("Export..."), choosingFile(folder.filePath("w"))});
        driver.use("worksheets");
        QCOMPARE(contentsOf(folder.filePath("w-key.pdf")).count("/Type /Page\n"), 30);
    }
};

LIGHTCONE_SUITE(QuizTest)

} // namespace lightcone::testing

#include "quiz_test.moc"
