#include "support/driver.h"
#include "support/suite.h"

namespace lightcone::testing {

class WhyLateTest : public QObject {
    Q_OBJECT

private slots:
    static void thePathStaysOnItsEventWhileItsStepsAreVisited() {
        const Driver driver("A: a \"ask\" send x field(time, \"10:00:00.000\")\n"
                            "B: b \"begin\" receive x field(time, \"10:00:00.010\")\n"
                            "B: c send y field(time, \"10:00:00.090\")\n"
                            "A: idle field(time, \"10:00:00.050\")\n"
                            "A: d receive y field(time, \"10:00:00.100\")");
        driver.choose(driver.onEvent("d"), "Why so late?");
        QCOMPARE(driver.label("lateVerdict"), "d came 100 ms after a.");
        QCOMPARE(driver.view().staging().trail->size(), 3);
        driver.clickWidget("lateListNext");
        QCOMPARE(driver.state().analysis().namesOf(driver.state().selection().picked).join(' '), "b c");
        QCOMPARE(driver.label("lateVerdict"), "d came 100 ms after a.");
        driver.enter("lateSince", "begin");
        QCOMPARE(driver.label("lateVerdict"), "d came 90 ms after b.");
        driver.openPanel("Relation");
        QVERIFY(!driver.view().staging().trail);
    }

    static void theAnswerGoesWithItsEvent() {
        const Driver driver("A: a at 100\nA: b at 400");
        driver.click(driver.onEvent("b"));
        driver.use("askLate");
        QCOMPARE(driver.label("lateVerdict"), "b came 300 ms after a.");
        driver.view().setFocus();
        driver.press({Qt::Key_Delete});
        QTRY_COMPARE(driver.label("lateVerdict"), "");
    }
};

LIGHTCONE_SUITE(WhyLateTest)

} // namespace lightcone::testing

#include "why_late_test.moc"
