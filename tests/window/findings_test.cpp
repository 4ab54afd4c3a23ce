#include "support/driver.h"
#include "support/suite.h"

#include <QComboBox>
#include <QListWidget>
#include <QTest>

namespace lightcone::testing {

class FindingsTest : public QObject {
    Q_OBJECT

    static void openLog(Driver& driver, const QByteArray& text) {
        driver.window.open({.paths = {"x.log"},
                            .text = text,
                            .pattern = R"((?<host>\w+) (?<lamport>\d+) (?<event>\w+) >(?<send>\w*) <(?<receive>\w*))"});
        driver.activate();
    }

private slots:
    static void aSlipIsMarkedListedAndLeadsToItsEvent() {
        Driver driver;
        openLog(driver, "a 1 work > <\na 2 ask >q <\nb 1 hear > <q\nb 2 tell >r <\na 3 hear > <r\n");
        auto* list = driver.find<QListWidget>("findings");
        QTRY_VERIFY(list->isVisible());
        QCOMPARE(list->count(), 1);
        QVERIFY(list->item(0)->text().startsWith("No merge · line 3"));
        QVERIFY(driver.listed().contains("No merge") && driver.listed().contains("due 3"));
        driver.use("logView");
        QVERIFY(driver.drawn().contains("logged 1") && driver.drawn().contains("due 3"));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        QCOMPARE(driver.state().analysis().nameOf(driver.state().selection().focused<EventId>()), "b1");
    }

    static void aRightLogIsCheckedQuietlyAndAnOrderCanBeChosen() {
        Driver driver;
        openLog(driver, "a 1 ask >p <\na 2 ask >q <\nb 3 hear > <q\nb 4 hear > <p\n");
        QVERIFY(!driver.find<QComboBox>("checkOrder")->isVisible());
        driver.openPanel("Check");
        QCOMPARE(driver.label("checkVerdict"), "No findings in the clocks");
        QTest::keyClick(driver.find<QComboBox>("checkOrder"), Qt::Key_Down);
        QCOMPARE(driver.label("checkVerdict"), "Findings: 1");
        QVERIFY(driver.listed().contains("q overtakes p"));
    }

    static void aLongLogIsCheckedByAWorker() {
        QByteArray log;
        for (int count = 1; count <= 6000; ++count) {
            log += "a " + QByteArray::number(count) + " work > <\n";
        }
        Driver driver;
        openLog(driver, log + "a 6000 work > <\n");
        QTRY_VERIFY(driver.find<QListWidget>("findings")->isVisible());
        QCOMPARE(driver.label("checkVerdict"), "Findings: 1");
    }
};

LIGHTCONE_SUITE(FindingsTest)

} // namespace lightcone::testing

#include "findings_test.moc"
