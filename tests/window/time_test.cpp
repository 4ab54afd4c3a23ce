#include "notation/writing/trace_writer.h"
#include "support/driver.h"
#include "support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QTabWidget>

namespace lightcone::testing {

class TimeTest : public QObject {
    Q_OBJECT

private slots:
    static void aSliderRestampsLiveAndIsOneStepOfUndo() {
        const Driver driver("A: a1 send m at 200\nB: b1 receive m at 250");
        QVERIFY(!driver.find<QTabWidget>("panels")->isTabVisible(4));
        driver.use("wall");
        driver.openPanel("Time");
        driver.click(driver.onName(1));
        auto* slider = driver.find<QSlider>("skewSlider");
        QTest::mousePress(slider, Qt::LeftButton, {}, slider->rect().center());
        QTest::mouseMove(slider, {slider->width() / 3, slider->height() / 2});
        QTest::mouseMove(slider, {0, slider->height() / 2});
        QCOMPARE(driver.stampsOf("b1"), "L 2 [1,1] W -9750");
        QTest::mouseRelease(slider, Qt::LeftButton, {}, {0, slider->height() / 2});
        QVERIFY(driver.drawn().contains("arrives 9950 ms “before” it left"));
        driver.use("undo");
        QCOMPARE(driver.stampsOf("b1"), "L 2 [1,1] W 250");
        QVERIFY(driver.document().undoable() == nullptr);

        driver.enter("drift", "600000");
        QVERIFY(driver.label("timeError").contains("out of range"));
        driver.enter("skew", "-150");
        QVERIFY(writeTrace(driver.document().execution()).contains("process B skew -150\n"));
        QTest::keyClick(driver.find<QComboBox>("axisStyle"), Qt::Key_Down);
        QVERIFY(driver.drawn().contains("220") && driver.drawn().contains("70"));
    }

    static void theScoreboardJudgesEachShownClock() {
        const Driver driver("A: a1 at 5000\nA: a2 at 5150\nB: b1 at 5100");
        driver.click(driver.onEvent("a1"));
        driver.click(driver.onEvent("a2"));
        QCOMPARE(driver.label("score"), "");
        const Answers answers({typing({"-2000"})});
        driver.choose(driver.onEvent("a2"), "Add operation > Step the wall clock");
        driver.use("monotonic");
        QCOMPARE(driver.label("score"), "Lamport: ✓ right\nVector: ✓ right\nWall clock: ✗ wrong\nMonotonic: ✓ right");
        QVERIFY(driver.label("claim").contains("It measures −1850 ms.") &&
                driver.label("claim").contains("It measures 150 ms."));
        driver.click(driver.onEvent("a2"));
        driver.click(driver.onEvent("b1"));
        QCOMPARE(driver.label("score"),
                 "Lamport: ? cannot tell\nVector: ✓ right\nWall clock: ✗ wrong\nMonotonic: ? cannot tell");
        driver.choose(driver.onEvent("a2"), "Remove jump(-2000)");
        QVERIFY(driver.label("score").contains("Wall clock: ✓ right"));
    }

    static void aCommitShowsTrueTimeAndFlagsWhatBreaksIt() {
        const Driver driver(
            "clocks none\nprocess A uncertainty 80\nprocess B skew -9\nA: a1\nA: a2 send m\nB: b1 receive m");
        driver.choose(driver.onEvent("a1"), "Add operation > Take a TrueTime stamp and wait");
        QCOMPARE(driver.stampsOf("b1"), "TT [287,295] !");
        QVERIFY(driver.drawn().contains("leaves during the commit wait"));
        const Answers answers({typing({"261"})});
        driver.choose(driver.onEvent("a2"), "Set the true time...");
        QVERIFY(!driver.drawn().contains("leaves during the commit wait"));
    }

    static void aMisplacedOperationSaysWhyAndChangesNothing() {
        const Driver driver("A: a1");
        QString reason;
        const Answers answers({[&](QWidget& dialog) {
            reason = dialog.findChild<QLabel*>("operationError")->text();
            clicking("Cancel")(dialog);
        }});
        driver.choose(driver.onEvent("a1"), "Add operation > Leave, and hand the ITC id over");
        QVERIFY(reason.contains("must send a message"));
        QVERIFY(!driver.document().isModified());
    }
};

LIGHTCONE_SUITE(TimeTest)

} // namespace lightcone::testing

#include "time_test.moc"
