#include "language/language.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/teaching/lessons.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSlider>

namespace lightcone::testing {

class TeachingTest : public QObject {
    Q_OBJECT

    static inline const QString lesson = R"(note "Watch <b>."
A: a send m
B: b receive m
  note "It knows."
  ask "Ordered?" compare(a, b)
  answer "Yes." compare(a, b) ticks(send)
)";

    static void settle(const ViewDriver& driver) {
        QTRY_VERIFY(driver.view().staging().playhead.value_or(Playhead()).progress == 1);
    }

    static ViewDriver present(const Driver& driver) {
        driver.press({Qt::Key_F5});
        auto* presentation = driver.find<QWidget>("presentation");
        presentation->showNormal();
        presentation->resize(1024, 768);
        return viewIn(presentation);
    }

private slots:
    static void stepsShowArithmeticNotesAndTravellingStamps() {
        const Driver driver(lesson);
        driver.find<QComboBox>("speed")->setCurrentText("4×");
        QCOMPARE(driver.narration(), "Nothing has happened yet. Watch <b>.");
        QVERIFY(!driver.drawn().contains("a"));
        driver.use("next");
        settle(driver);
        QVERIFY(driver.drawn().contains("m  L 1  [1,0]") && !driver.drawn().contains("b"));
        driver.press({Qt::Key_PageDown});
        QCOMPARE(
            driver.narration(),
            "b receives m. Lamport: max(0, 1) + 1 = 2 Vector: max([0,0], [1,0]) = [1,0], then B + 1 → [1,1] It knows.");
        driver.press({Qt::Key_PageDown});
        QCOMPARE(driver.label("formula"), "a ? b");
        driver.press({Qt::Key_PageDown});
        QCOMPARE(driver.label("formula") + ' ' + driver.stampsOf("b"), "a → b L 1 [1,0]");
        QVERIFY(driver.drawn().contains("Only sends tick.") && !driver.document().isModified());
        driver.press({Qt::Key_PageDown});
        QCOMPARE(driver.label("counter") + ' ' + driver.stampsOf("b"), "All L 2 [1,1]");
        driver.use("back");
        QCOMPARE(driver.label("counter"), "5 / 5");
        QTest::keyClick(driver.find<QSlider>("steps"), Qt::Key_Home);
        QCOMPARE(driver.label("counter"), "1 / 5");
    }

    static void playRunsToTheEnd() {
        const Driver driver("A -> B");
        driver.find<QComboBox>("speed")->setCurrentText("4×");
        driver.use("play");
        QCOMPARE(driver.label("counter"), "1 / 3");
        QVERIFY(QTest::qWaitFor([&] { return driver.label("counter") == "All"; }, 30'000));
        QVERIFY(!driver.find<QAction>("play")->isChecked());
    }

    static void predictHidesAStampOrVerdictUntilTheNextClick() {
        const Driver driver(cart);
        driver.use("predict");
        driver.click(driver.onEvent("b2"));
        driver.click(driver.onEvent("c2"));
        QCOMPARE(driver.label("formula"), "b2 ? c2");
        QVERIFY(!driver.drawn().contains("past of b2"));
        driver.click({600, 5});
        QCOMPARE(driver.label("verdict"), "Concurrent");
        driver.press({Qt::Key_PageDown, Qt::Key_PageDown});
        QCOMPARE(driver.stampsOf("a1"), "L ? ?");
        QVERIFY(!driver.narration().contains("= 1"));
        driver.click({600, 5});
        QCOMPARE(driver.stampsOf("a1"), "L 1 [1,0,0]");
    }

    static void notesAreWrittenInTheWindow() {
        Driver driver(cart);
        driver.click(driver.onEvent("a1"));
        const Answers answers({[](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QPlainTextEdit*>(), "First.");
            dialog.findChild<QCheckBox*>("withHighlight")->click();
            clicking("OK")(dialog);
        }});
        driver.press({Qt::Key_N});
        driver.activate();
        driver.press({Qt::Key_PageDown, Qt::Key_PageDown});
        QVERIFY(driver.narration().endsWith("First.") && driver.drawn().contains("past of a1"));
        driver.use("undo");
        QVERIFY(driver.narration().endsWith("[1,0,0]"));
    }

    static void anEditKeepsTheStepAndShowsOnlyWhatItDrew() {
        const Driver driver(lesson);
        driver.use("next");
        settle(driver);
        driver.hold({driver.onLane(0, 400), driver.onLane(1, 480)});
        QVERIFY(driver.drawn().contains("a2") && !driver.drawn().contains("b"));
        driver.release(driver.onLane(1, 480));
        QCOMPARE(driver.label("counter") + ' ' + driver.stampsOf("a2"), "2 / 7 L 2 [2,0]");
        QVERIFY(driver.drawn().contains("b2") && !driver.drawn().contains("b"));
        driver.use("next");
        QVERIFY(!driver.drawn().contains("a2"));
    }

    static void anEditBeforeAQuestionLeavesItUnanswered() {
        const Driver driver(
            "note \"Look.\"\nA: a at 300\nB: b at 400\n ask \"Ordered?\" compare(a, b)\n answer \"No.\" compare(a, b)");
        driver.click(driver.onEvent("b"));
        driver.use("next");
        driver.click(driver.onLane(0, 60));
        QCOMPARE(driver.label("counter") + ' ' + driver.label("formula"), "5 / 6 a ? b");
        driver.editor().rewrite(driver.document().listing()->text + "A: late at 350\n");
        QCOMPARE(driver.label("counter") + ' ' + driver.narration(), "6 / 7 Question Ordered?");
        driver.editor().perform(intents::RemoveEvent{.event = eventIn(driver.state().execution(), "b")});
        QVERIFY(driver.narration().startsWith("late "));
    }

    static void anEditKeepsAPredictionHidden() {
        const Driver driver(lesson);
        driver.use("predict");
        driver.use("next");
        settle(driver);
        driver.use("addProcess");
        QCOMPARE(driver.stampsOf("a"), "L ? ?");
    }

    static void aLessonOpensFromTheGalleryAsACopy() {
        const Driver driver;
        const Answers answers({[](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QListWidget*>(), Qt::Key_Right);
            clicking("Open")(dialog);
        }});
        driver.use("lessons");
        QVERIFY(driver.narration().startsWith("Lamport ping-pong") && driver.document().path().isEmpty());
        QCOMPARE(driver.state().clocks(), Clocks{findClock("lamport")});
    }

    static void presentTakesAClickerAndTwoClicksButNoEdits() {
        using enum Qt::Key;
        const Driver driver(cart);
        const ViewDriver screen = present(driver);
        screen.press({Key_PageDown, Key_Right, Key_Space, Key_Down, Key_PageUp, Key_E, Key_Delete});
        QCOMPARE(screen.label("counter"), "4 / 7");
        screen.press({Key_End, Key_Space});
        QTest::qWait(450);
        screen.click(screen.onLane(2, 320));
        screen.click(screen.onEvent("b2"));
        screen.click(screen.onEvent("c2"));
        QVERIFY(screen.narration().startsWith("b2 ∥ c2: Concurrent"));
        QCOMPARE(screen.document().trace().eventCount(), 6U);
        screen.press({Key_Left});
        QTest::keyClick(&screen.view(), Key_Escape);
        QCOMPARE(driver.label("counter"), "7 / 7");
    }
};

LIGHTCONE_SUITE(TeachingTest)

} // namespace lightcone::testing

#include "teaching_test.moc"
