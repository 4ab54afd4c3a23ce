#include "support/driver.h"
#include "support/suite.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

namespace lightcone::testing {

class AskingTest : public QObject {
    Q_OBJECT

    static constexpr const char* store = "A: a1 \"open key=x\" send m1\nB: b1 \"get key=x\" receive m1\n"
                                         "A: a2 \"put key=x v=1\"\nB: b2 \"put key=x v=2\"\n"
                                         "B: b3 \"get key=y\"\nC: c1 \"put key=y v=3\"\n";
    static constexpr const char* calls = "A: a1 send p\nB: b1 receive p\nB: b2 send q\nA: a2 receive q\n"
                                         "A: a3 send r\nC: c1 receive r\nC: c2 send s\nA: a4 receive s\n"
                                         "A: a5 send t\nB: b3 receive t\n";

    static QString namesOf(const Driver& driver, const std::vector<EventId>& events) {
        QStringList names;
        for (const EventId event : events) {
            names << driver.state().analysis().nameOf(event);
        }
        names.sort();
        return names.join(' ');
    }

    static QString lit(const Driver& driver) {
        return driver.state().spotlight() ? namesOf(driver, driver.state().spotlight()->events()) : QString();
    }

    static void pairBy(const Driver& driver, const char* box, const QString& field) {
        QLineEdit* line = driver.find<QComboBox>(box)->lineEdit();
        line->selectAll();
        QTest::keyClicks(line, field);
        QTest::keyClick(line, Qt::Key_Return);
    }

    static void clickRow(const QTreeWidgetItem* item) {
        const QTreeWidget* tree = item->treeWidget();
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(item).center());
    }

    /// Two hosts hand a lock to and fro, and write under it. Once, b writes just after it has let go.
    static QByteArray lockedWrites(int rounds, int slip) {
        QByteArray log;
        for (int round = 0; round < rounds; ++round) {
            const QByteArray host = round % 2 == 0 ? "a " : "b ";
            const auto put = [&](int turn) { return host + "put key=k" + QByteArray::number(turn % 50) + " > <\n"; };
            log += round > 0 ? host + "lock > <m" + QByteArray::number(round - 1) + '\n' : QByteArray();
            log += put(round) + host + "unlock >m" + QByteArray::number(round) + " <\n";
            log += round == slip ? put(round + 1) : QByteArray();
        }
        return log;
    }

private slots:
    static void theTabComesWhenItIsAskedFor() {
        const Driver driver(store);
        const QTabWidget* tabs = driver.window.findChild<QTabWidget*>();
        const auto hasTab = [&] {
            for (int index = 0; index < tabs->count(); ++index) {
                if (tabs->tabText(index) == "Ask") {
                    return tabs->isTabVisible(index);
                }
            }
            return false;
        };
        QVERIFY(!hasTab());
        driver.use("askRaces");
        QVERIFY(hasTab() && driver.find<QLineEdit>("racesQuery")->hasFocus());
    }

    static void aRaceLeadsToItsVerdictAndFollowsEdits() {
        const Driver driver(store);
        driver.use("askRaces");
        driver.enter("racesQuery", "put");
        QCOMPARE(driver.label("racesVerdict"), "Races: 3");
        pairBy(driver, "racesSame", "key");
        QCOMPARE(driver.label("racesVerdict"), "Races: 1");
        QCOMPARE(lit(driver), "a2 b2");
        clickRow(driver.find<QTreeWidget>("racesList")->topLevelItem(0));
        QCOMPARE(namesOf(driver, driver.state().selection().picked), "a2 b2");
        QVERIFY(driver.find<QTreeWidget>("racesList")->isVisible());
        driver.drag({driver.onEvent("a2"), driver.onEvent("b1"), driver.onEvent("b2")});
        QCOMPARE(driver.label("racesVerdict"), "No races");
        QCOMPARE(lit(driver), "");
    }

    static void aFieldThatNoMatchHasIsNoAllClear() {
        const Driver driver(store);
        driver.use("askRaces");
        driver.enter("racesQuery", "put");
        pairBy(driver, "racesSame", "kye");
        QCOMPARE(driver.label("racesVerdict"), "No answer");
        QVERIFY(driver.label("racesDetails").contains("kye"));
    }

    static void eachExceptionIsMarkedWhileTheRuleIsInSight() {
        const Driver driver(store);
        driver.use("askRule");
        driver.enter("ruleEvery", "get");
        driver.enter("ruleHas", "\"open\"");
        QCOMPARE(driver.label("ruleVerdict"), "The rule holds");
        pairBy(driver, "ruleSame", "key");
        QCOMPARE(driver.label("ruleVerdict"), "Exceptions: 1");
        QCOMPARE(lit(driver), "b3");
        QVERIFY(driver.drawn().contains("no “open” in its past"));
        driver.use("askRaces");
        QCOMPARE(lit(driver), "");
        QVERIFY(!driver.drawn().contains("no “open” in its past"));
    }

    static void instancesAreSteppedThrough() {
        const Driver driver(calls);
        driver.use("askShapes");
        QCOMPARE(driver.label("shapesVerdict"), "Instances: 2");
        driver.clickWidget("shapesListNext");
        QCOMPARE(lit(driver), "a1 a2 b1 b2");
        driver.clickWidget("shapesListNext");
        QCOMPARE(lit(driver), "a3 a4 c1 c2");
        driver.clickWidget("shapesListPrevious");
        QCOMPARE(lit(driver), "a1 a2 b1 b2");
        QTest::keyClick(driver.find<QComboBox>("shapesKind"), Qt::Key_Down);
        QCOMPARE(driver.label("shapesVerdict"), "Instances: 1");
        QCOMPARE(lit(driver), "a5 b3");
    }

    static void aShapeIsPickedFromTheDiagram() {
        const Driver driver(calls);
        driver.use("askRaces");
        driver.choose(driver.onEvent("a1"), "Find this shape");
        QCOMPARE(driver.label("shapesVerdict"), "Instances: 5");
        for (const char* name : {"b1", "b2"}) {
            QTest::mouseClick(driver.view().viewport(), Qt::LeftButton, Qt::ControlModifier, driver.onEvent(name));
        }
        driver.clickWidget("shapesPick");
        QCOMPARE(driver.label("shapesVerdict"), "Instances: 2");
    }

    static void aLostUpdateIsFoundInALongLog() {
        Driver driver;
        driver.window.open({.paths = {"x.log"},
                            .text = lockedWrites(1500, 901),
                            .pattern = R"((?<host>\w+) (?<event>.*) >(?<send>\w*) <(?<receive>\w*))"});
        driver.activate();
        driver.use("askRaces");
        driver.enter("racesQuery", "put");
        pairBy(driver, "racesSame", "key");
        QTRY_COMPARE(driver.label("racesVerdict"), "Races: 1");
        const QTreeWidgetItem* group = driver.find<QTreeWidget>("racesList")->topLevelItem(0);
        QVERIFY(group->text(0).contains("key=k2"));
        QVERIFY(group->child(0)->text(0).contains("(line 2706)"));
        clickRow(group->child(0));
        QCOMPARE(driver.state().selection().picked.size(), 2U);
        QVERIFY(driver.view().viewport()->rect().contains(
            driver.onEvent(namesOf(driver, {driver.state().selection().picked.back()}))));

        driver.use("askShapes");
        QTRY_COMPARE(driver.label("shapesVerdict"), "Instances: 749");
        auto* list = driver.find<QTreeWidget>("shapesList");
        clickRow(list->topLevelItem(0));
        QTest::keyClick(list, Qt::Key_End);
        QTRY_COMPARE(list->indexOfTopLevelItem(list->currentItem()), 0);
        QVERIFY2(list->currentItem()->text(0).contains("(line 602)"), qPrintable(list->currentItem()->text(0)));
    }
};

LIGHTCONE_SUITE(AskingTest)

} // namespace lightcone::testing

#include "asking_test.moc"
