#include "support/driver.h"
#include "support/suite.h"
#include "window/finding/query_field.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>

namespace lightcone::testing {

class QueryBarTest : public QObject {
    Q_OBJECT

    static inline const QString relay = "A: a \"put key=apple\" send x\n"
                                        "B: b \"pass\" receive x send y\n"
                                        "C: c \"get key=apple\" receive y send z\n"
                                        "D: d \"put key=pear\" receive z";

    static QString litIn(const Driver& driver) {
        const EventSetPtr lit = driver.view().staging().lit;
        return lit ? driver.state().analysis().namesOf(lit->events()).join(' ') : "none";
    }

    static QString shownIn(const Driver& driver) {
        return driver.drawn()
            .filter(QRegularExpression("^[a-d] "))
            .replaceInStrings(QRegularExpression(" .*"), "")
            .join(' ');
    }

    static QString bypassesIn(const Driver& driver) {
        QStringList arrows;
        for (const auto [from, to] : driver.state().layout()->sieve.bypasses()) {
            arrows << driver.state().analysis().namesOf(std::array{from, to}).join('>');
        }
        return arrows.join(' ');
    }

private slots:
    static void marksTheMatchesAsTheyAreTypedUntilItCloses() {
        const Driver driver(relay);
        driver.press({Qt::CTRL | Qt::Key_F});
        QTest::keyClicks(driver.find<QueryField>("search"), "put or pass");
        QTRY_COMPARE(litIn(driver), "a b d");
        QCOMPARE(driver.label("matchCount"), "Matches: 3");
        driver.press({Qt::Key_Escape});
        QCOMPARE(litIn(driver), "none");
    }

    static void completesAFieldAndThenItsValue() {
        const Driver driver(relay);
        driver.press({Qt::CTRL | Qt::Key_F});
        auto* field = driver.find<QueryField>("search");
        QTest::keyClicks(field, "put k");
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QCOMPARE(field->text(), "put key=");
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return}) {
            QTest::keyClick(QApplication::activePopupWidget(), key);
        }
        QCOMPARE(field->text(), "put key=pear");
        QCOMPARE(litIn(driver), "d");
    }

    static void anErrorIsNamedAndIsNotZeroMatches() {
        const Driver driver(relay);
        driver.press({Qt::CTRL | Qt::Key_F});
        driver.enter("search", "put (get");
        QVERIFY(!driver.label("searchNote").isEmpty());
        QCOMPARE(driver.label("matchCount"), "");
        driver.enter("search", "colour=red");
        QCOMPARE(driver.label("searchNote"), "No event has the field “colour”.");
        QCOMPARE(driver.label("matchCount"), "Matches: 0");
    }

    static void aFilterKeepsTheOrderThatHiddenEventsGave() {
        const Driver driver(relay);
        driver.press({Qt::CTRL | Qt::Key_F});
        driver.enter("search", "not pass");
        driver.clickWidget("onlyMatches");
        QCOMPARE(shownIn(driver), "a c d");
        QCOMPARE(bypassesIn(driver), "a>c");
        driver.enter("search", "put");
        QCOMPARE(bypassesIn(driver), "a>d");
        driver.enter("search", "put and");
        QCOMPARE(shownIn(driver), "a d");
        driver.enter("search", " ");
        QCOMPARE(shownIn(driver), "a b c d");
        driver.enter("search", "nothing");
        QCOMPARE(shownIn(driver), "");
        driver.use("showAll");
        QCOMPARE(shownIn(driver), "a b c d");
        QVERIFY(!driver.find<QCheckBox>("onlyMatches")->isChecked());
    }

    static void stepsPassOverHiddenMatches() {
        const Driver driver(relay);
        driver.choose(driver.onName(0), "Only the processes that talk to this one");
        QCOMPARE(shownIn(driver), "a b");
        driver.use("find");
        driver.enter("search", "put");
        driver.clickWidget("findNext");
        QCOMPARE(driver.label("matchCount"), "1 / 1, and 1 hidden");
        QCOMPARE(shownIn(driver), "a b");
    }

    static void matchesFollowAnEdit() {
        Driver driver(relay);
        driver.use("find");
        driver.enter("search", "process=B");
        driver.activate();
        driver.view().setFocus();
        driver.press({Qt::Key_Delete});
        QTRY_COMPARE(driver.label("matchCount"), "Matches: 0");
    }

    static void aLongRunIsMatchedOnAWorkerAndEnterWaitsForIt() {
        const Driver driver(QString("A -> B\n").repeated(1100) + "B: last \"needle\"");
        driver.use("find");
        driver.enter("search", "haystack");
        driver.enter("search", "needle");
        QTRY_COMPARE(driver.label("matchCount"), "1 / 1");
        QVERIFY(driver.drawn().contains("last needle"));
    }
};

LIGHTCONE_SUITE(QueryBarTest)

} // namespace lightcone::testing

#include "query_bar_test.moc"
