#include "export/figure/worksheets.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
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

    static ViewDriver practise(const Driver& driver, std::string_view key) {
        return practise(driver, static_cast<int>(findExercise(key) - exerciseKinds().data()));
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

    static void aPlaceThatAnEarlierReleaseKeptIsTakenUp() {
        const Driver driver("A -> B");
        const QVariantHash kept{{"exercise", "lamport"},
                                {"generated", true},
                                {"seed", 4242},
                                {"processes", 3},
                                {"events", 10},
                                {"round", 0},
                                {"question", 3},
                                {"right", 1},
                                {"hinted", 1},
                                {"missed", true},
                                {"puzzle", "4de536cf5beda567d76283aba4e3b748fcaeee84"}};
        for (const auto& [key, value] : kept.asKeyValueRange()) {
            QSettings().setValue("practice/" + key, value);
        }
        driver.use("practise");
        const ViewDriver quiz = viewIn(driver.find<QWidget>("practiceWindow"));
        QCOMPARE(quiz.label("score"), "Question 4 of 10 · right so far: 1 · after a hint: 1");
        QVERIFY(quiz.narration().startsWith("Not yet."));
    }

    static void arrowsAreDrawnByClickingTheirEnds() {
        const Driver driver("A -> B\nB -> A");
        const ViewDriver quiz = practise(driver, "arrows");
        QVERIFY(quiz.document().trace().messages().empty());
        for (const char* name : {"a1", "b1", "b1", "a2"}) {
            quiz.click(quiz.onEvent(name));
        }
        QCOMPARE(quiz.find<QLineEdit>("answer")->text(), "a1 → b1, b1 → a2");
        QCOMPARE(quiz.document().trace().messages().size(), 2U);
        quiz.press({Qt::Key_Return});
        QVERIFY(quiz.narration().contains("Still to find: 1. Picked wrongly: 1."));
        quiz.press({Qt::CTRL | Qt::Key_A});
        QVERIFY(answer(quiz, "b2>a2 a1>b1").startsWith("✓"));
    }

    static void anOrderIsNumberedAsItIsClicked() {
        const Driver driver("A -> B\nA: last");
        const ViewDriver quiz = practise(driver, "order");
        for (const char* name : {"b1", "a1", "b1", "last"}) {
            quiz.click(quiz.onEvent(name));
        }
        QCOMPARE(quiz.drawn().filter("#").size(), 2);
        QCOMPARE(answer(quiz, ""), "Give every event. Still to place: b1.");
        QVERIFY(answer(quiz, " b1").startsWith("✓"));
    }

    static void aRoundEndsWithScoresByKindAndOffersMoreOfWhatWasMissed() {
        const Driver driver("A: a");
        const ViewDriver quiz = practise(driver, 0);
        answer(quiz, "1");
        quiz.press({Qt::Key_Return});
        QVERIFY(quiz.label("lamportScore") == "1 / 1" && !quiz.find<QWidget>("review")->isVisible());
        quiz.find<QComboBox>("exercise")->setCurrentIndex(1);
        answer(quiz, "2");
        answer(quiz, "1");
        quiz.press({Qt::Key_Return});
        QCOMPARE(quiz.label("lamportScore") + ", " + quiz.label("vectorScore"), "1 / 1, 0 / 1");
        quiz.clickWidget("review");
        for (int question = 1; question <= 3; ++question) {
            QVERIFY(quiz.label("score").startsWith(fill("Question %1 of 3", question)));
            const QString name = quiz.label("prompt").remove("What is the vector stamp of ").chopped(1);
            const Analysis& shown = quiz.state().analysis();
            answer(quiz, findClock("vector")->column(shown).text(shown.names().findEvent(name)));
            quiz.press({Qt::Key_Return});
        }
        QVERIFY(quiz.label("vectorScore") == "3 / 3" && !quiz.find<QWidget>("review")->isVisible());
    }

    static void aMixedRoundAsksEveryKindAndIsTakenUpAgain() {
        Driver driver;
        const ViewDriver first = practise(driver, static_cast<int>(exerciseKinds().size()));
        first.find<QComboBox>("source")->setCurrentIndex(0);
        answer(first, "999");
        answer(first, "999");
        first.press({Qt::Key_Return});
        const QString prompt = first.label("prompt");
        delete driver.window.findChild<QWidget*>("practiceWindow");
        driver.activate();
        driver.use("practise");
        const ViewDriver second = viewIn(driver.find<QWidget>("practiceWindow"));
        QCOMPARE(second.label("score"), fill("Question 2 of %1 · right so far: 0", exerciseKinds().size()));
        QCOMPARE(second.label("prompt"), prompt);
    }

    static void aTeacherTicksKindsAndTheirNumber() {
        const QTemporaryDir folder;
        const Driver driver;
        const auto choose = [](QWidget& dialog) {
            auto* topic = dialog.findChild<QComboBox*>("topic");
            topic->setCurrentIndex(topic->count() - 1);
            dialog.findChild<QSpinBox*>("count")->setValue(1);
            QTest::keyClick(dialog.findChild<QCheckBox*>("wrong"), Qt::Key_Space);
            QTest::keyClick(dialog.findChild<QSpinBox*>("wrongCount"), Qt::Key_Up);
            QTest::keyClick(dialog.findChild<QSpinBox*>("wrongCount"), Qt::Key_Up);
            clicking("Export...")(dialog);
        };
        const Answers answers({choose, choosingFile(folder.filePath("w"))});
        driver.use("worksheets");
        QProcess reader;
        reader.start("pdftotext", {folder.filePath("w.pdf"), "-"});
        QVERIFY2(reader.waitForFinished(), "pdftotext is needed");
        QCOMPARE(reader.readAllStandardOutput().count("Exactly one vector stamp is wrong."), 2);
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
