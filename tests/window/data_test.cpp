#include "notation/writing/trace_writer.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QComboBox>

namespace lightcone::testing {

class DataTest : public QObject {
    Q_OBJECT

private slots:
    static void theLostEditIsBuiltByPointerAndSavedByADrag() {
        const Driver driver;
        driver.use("new");
        driver.click(driver.onLane(0, 100));
        driver.click(driver.onLane(1, 260));
        driver.choose(driver.onEvent("a1"), "Data type > Last write wins, by wall clock");
        const Answers answers({typing({"1000"}), typing({"1200"}), typing({"Q3 plan"}), typing({"Q3 plan (final)"})});
        driver.choose(driver.onEvent("a1"), "Set the true time...");
        driver.choose(driver.onEvent("b1"), "Set the true time...");
        driver.choose(driver.onEvent("a1"), "Add operation > Write a value");
        driver.choose(driver.onEvent("b1"), "Add operation > Write a value");
        driver.openPanel("Time");
        driver.click(driver.onName(0));
        driver.enter("skew", "300");
        driver.openPanel("Data");
        const auto atTime = [&](Millis time) {
            return driver.onLane(1, driver.state().layout()->axis->at(time).enter);
        };
        driver.drag({driver.onEvent("a1"), atTime(1600)});
        QVERIFY(driver.drawn().contains("b1 lost to a1"));
        QVERIFY(driver.stampsOf("b2").endsWith("\"Q3 plan\""));
        QCOMPARE(driver.label("harms"),
                 "b1 is lost to a1, which had not seen it: stamp 1300 beats 1200. Yet b1 was written 200 ms later.");
        QCOMPARE(driver.label("ending"), "Not converged: A = \"Q3 plan\", B = \"Q3 plan\" and C = ∅.");

        driver.drag({driver.onEvent("b1"), atTime(1340)});
        QVERIFY(driver.stampsOf("b2").endsWith("\"Q3 plan (final)\""));
        QVERIFY(driver.drawn().contains("a1 lost to b1"));
    }

    static void theComparisonSwitchesStrategy() {
        const Driver driver("data lww\nA: write(x) send m\nB: write(y) at 150\nB: receive m send n\nA: receive n");
        driver.openPanel("Data");
        QCOMPARE(driver.label("lost"), "a1\na1\na1\n–\n–\n–\n–");
        QCOMPARE(driver.label("siblings"), "–\n–\n–\n2\n2\n2\n–");
        driver.clickWidget("siblings-dotted");
        driver.click(driver.onEvent("a2"));
        QCOMPARE(driver.label("insides"), "{x, y}\nsibling: \"x\"  (A,1) {A:1, B:1}\nsibling: \"y\"  (B,1) {A:1, B:1}");
        QCOMPARE(driver.label("harms"), "");
        driver.use("undo");
        QVERIFY(driver.drawn().contains("a1 lost to b1"));
    }

    static void aWalkthroughLosesTheWriteOnlyWhenItHappens() {
        const Driver driver("data lww-lamport\nA: write(x) send m\nB: write(y)\nB: receive m");
        driver.press({Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown});
        QVERIFY(!driver.drawn().contains("a1 lost to b1"));
        driver.press({Qt::Key_PageDown});
        QTRY_VERIFY(driver.drawn().contains("a1 lost to b1"));
        QVERIFY(driver.narration().contains("merge(\"y\"; \"x\") → \"y\" · a1 is lost to b1"));
    }

    static void settingsAreSavedWithTheTrace() {
        const Driver driver("data pn-counter\nA: decrement(1)\nB: b1");
        driver.openPanel("Data");
        driver.enter("floor", "x");
        QVERIFY(!driver.label("dataError").isEmpty());
        driver.enter("floor", "0");
        QVERIFY(driver.stampsOf("a1").endsWith("−1 !"));
        QVERIFY(writeTrace(driver.document().execution()).contains("floor 0\n"));

        driver.editor().load(readingOf("data revisions\nA: a1\nB: write(x)"));
        QTest::keyClick(driver.find<QComboBox>("home"), Qt::Key_Down);
        QVERIFY(driver.stampsOf("b1").endsWith("#1 \"x\""));
        QVERIFY(writeTrace(driver.document().execution()).contains("process B home\n"));
    }
};

LIGHTCONE_SUITE(DataTest)

} // namespace lightcone::testing

#include "data_test.moc"
