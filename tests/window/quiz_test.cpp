#include "export/figure/worksheets.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QApplication>
#include <QComboBox>
#include <QProcess>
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
        QVERIFY(answer(quiz, "7").endsWith(
            "Take the max with what was sent at a1. Does this event tick, and by how much?"));
        QCOMPARE(quiz.stampsOf("b1"), "L ?");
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
        const bool startsWithA = quiz.label("prompt").startsWith("Is a");
        quiz.clickWidget(startsWithA ? "after" : "before");
        QVERIFY(quiz.narration().startsWith("Not yet.") && quiz.drawn().filter("past").isEmpty());
        QVERIFY(!quiz.find<QWidget>(startsWithA ? "after" : "before")->isEnabled());
        quiz.clickWidget(startsWithA ? "before" : "after");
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
        QVERIFY(quiz.narration().contains("Still to find: 2. Picked wrongly: 0."));
        quiz.clickWidget("proceed");
        QVERIFY(quiz.narration().startsWith("✗") && quiz.narration().contains("Missed:"));
    }

    static void aRunHidesItsDeliveriesUntilTheyAreAnswered() {
        const Driver driver("protocol fifo-multicast\nA: multicast(x) at 10\nA: multicast(y) at 50\n"
                            "packet A -> B 1 takes 300");
        const ViewDriver quiz = practise(driver, 5);
        QVERIFY(quiz.label("prompt").endsWith("y reaches B at b1. When is it delivered?"));
        quiz.clickWidget("b1");
        QVERIFY(quiz.narration().contains("Only what A itself multicast before a2 counts."));
        QVERIFY(quiz.drawn().filter("deliver").isEmpty() && quiz.drawn().filter("waits").isEmpty());
        quiz.clickWidget("b2");
        QVERIFY(quiz.narration().startsWith("✓ Right. B delivers y at b2."));
        QVERIFY(quiz.drawn().contains("y waits for x") && quiz.drawn().filter("deliver").size() == 1);
        quiz.find<QComboBox>("exercise")->setCurrentIndex(7);
        QCOMPARE(quiz.label("prompt"), "This trace has no question of that kind.");
        quiz.find<QComboBox>("source")->setCurrentIndex(0);
        QVERIFY(quiz.label("prompt").endsWith("Who enters first?") && !quiz.find<QWidget>("events")->isEnabled());
    }

    static void cutsAreJudged() {
        const Driver driver("A -> B");
        const ViewDriver quiz = practise(driver, 4);
        QVERIFY(!quiz.drawn().contains("orphan") && !quiz.drawn().contains("in transit"));
        const bool consistent = quiz.state().cut() == Cut{{1, 0}};
        quiz.clickWidget(consistent ? "inconsistent" : "consistent");
        QVERIFY(quiz.narration().contains("Look at each arrow that crosses the cut."));
        QVERIFY(!quiz.drawn().contains("orphan") && !quiz.drawn().contains("in transit"));
        quiz.clickWidget(consistent ? "consistent" : "inconsistent");
        QVERIFY(quiz.label("score").endsWith("right so far: 0 · after a hint: 1"));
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

    static void itOpensOnARandomSeedAndThenWhereItWas() {
        Driver driver("A -> B\nB -> A");
        const auto reopened = [&] {
            delete driver.window.findChild<QWidget*>("practiceWindow");
            driver.activate();
            driver.use("practise");
            return viewIn(driver.find<QWidget>("practiceWindow"));
        };
        const int seed = reopened().find<QSpinBox>("seed")->value();
        QVERIFY(seed > WorksheetOrder::countRange.max);
        const ViewDriver first = reopened();
        QCOMPARE(first.find<QSpinBox>("seed")->value(), seed);
        first.find<QComboBox>("source")->setCurrentIndex(1);
        first.find<QComboBox>("exercise")->setCurrentIndex(1);
        answer(first, "[1,0]");
        first.press({Qt::Key_Return});
        QCOMPARE(answer(first, "[1,0]"),
                 "Not yet. Try once more. You forgot the tick: this event advances its own clock too.");

        const ViewDriver second = reopened();
        QCOMPARE(second.label("prompt"), "What is the vector stamp of b1?");
        answer(second, "[1,1]");
        QCOMPARE(reopened().label("score"), "Question 3 of 4 · right so far: 1 · after a hint: 1");
        driver.editor().load(readingOf("A -> B\nA -> B"));
        QCOMPARE(reopened().label("score"), "Question 1 of 4 · right so far: 0");
    }

    static void theOpenFigureGoesOnASheet() {
        const QTemporaryDir folder;
        const Driver driver(cart);
        const Answers answers({[](QWidget& dialog) {
                                   dialog.findChild<QComboBox*>("source")->setCurrentIndex(1);
                                   clicking("Export...")(dialog);
                               },
                               choosingFile(folder.filePath("w"))});
        driver.use("worksheets");
        QProcess reader;
        reader.start("pdftotext", {folder.filePath("w.pdf"), "-"});
        QVERIFY2(reader.waitForFinished(), "pdftotext is needed");
        QCOMPARE(reader.readAllStandardOutput().count("remove milk"), 1);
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
