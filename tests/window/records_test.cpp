#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/common/side_tabs.h"
#include "window/panels/record_delegate.h"
#include "window/records/record_header.h"
#include "window/records/record_table.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace lightcone::testing {
namespace {

/// A window on a log, which also works the table beside the diagram.
class LogReader : public Driver {
public:
    explicit LogReader(QByteArray log) {
        window.open({.paths = {"x.log"}, .text = log.replace('\'', '"')});
        activate();
    }

    [[nodiscard]] RecordTable& table() const { return *find<RecordTable>("recordTable"); }
    [[nodiscard]] QString focused() const { return state().analysis().nameOf(state().selection().focused<EventId>()); }
    [[nodiscard]] QStringList picked() const { return state().analysis().namesOf(state().selection().picked); }
    /// In the table's viewport, level with the event's mark.
    [[nodiscard]] QPoint onRow(const QString& name) const {
        return {60, table().viewport()->mapFromGlobal(view().viewport()->mapToGlobal(onEvent(name))).y()};
    }
    void clickRow(const QString& name) const {
        QTest::mouseClick(table().viewport(), Qt::LeftButton, {}, onRow(name));
        QApplication::processEvents();
    }
    /// The table's words that are level with the event's mark.
    [[nodiscard]] QString rowOf(const QString& name) const {
        const double level = view().camera().toScene(onEvent(name)).y();
        QStringList cells;
        for (const Item& item : table().scene().items) {
            if (const auto* words = std::get_if<Words>(&item);
                words != nullptr && std::abs(words->rect.center().y() - level) < 2) {
                cells << words->text();
            }
        }
        return cells.join(" | ");
    }
};

QString tipAt(QWidget* widget, QPoint at) {
    QHelpEvent help(QEvent::ToolTip, at, widget->mapToGlobal(at));
    QApplication::sendEvent(widget, &help);
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
}

QByteArray relayLog() {
    return "{'host':'a','clock':{'a':1},'msg':'put x','op':'write','who':'<b>me'}\n"
           "{'host':'a','clock':{'a':2},'msg':'ask b','op':'rpc','who':'<b>me'}\n"
           "{'host':'b','clock':{'a':2,'b':1},'msg':'hear a','op':'rpc'}\n"
           "{'host':'b','clock':{'a':2,'b':2},'msg':'tell c','op':'gossip'}\n"
           "{'host':'c','clock':{'c':1},'msg':'idle'}\n"
           "{'host':'c','clock':{'a':2,'b':2,'c':2},'msg':'hear b'}\n";
}

/// Two hosts work alone for that long, and then one tells the other.
QByteArray soloLog(int count) {
    QString log;
    for (int step = 1; step <= count; ++step) {
        log += QString("a {'a':%1}\nwork %1\nb {'b':%1}\nrest %1\n").arg(step);
    }
    for (int step = count + 1; step <= 2 * count; ++step) {
        log += QString("a {'a':%1}\ntell %1\nb {'a':%1,'b':%1}\nhear %1\n").arg(step);
    }
    return log.toUtf8();
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    static void eachRecordIsLevelWithItsEventAndSharesItsPick() {
        const LogReader reader(relayLog());
        QCOMPARE(reader.rowOf("b2"), "b2 | 4 | tell c | gossip | [2,2,0]");
        QCOMPARE(reader.rowOf("c1"), "c1 | 5 | idle | [0,0,1]");
        QVERIFY(reader.onEvent("a1").y() < reader.onEvent("c1").y() && !reader.find<QWidget>("runMap")->isVisible());
        reader.clickRow("a1");
        reader.click(reader.onEvent("c2"));
        QCOMPARE(reader.picked(), QStringList({"a1", "c2"}));
        reader.clickRow("c1");
        reader.press({Qt::Key_Down, Qt::Key_Down, Qt::Key_Space});
        QCOMPARE(reader.picked(), QStringList({"c1", "b1"}));
        QCOMPARE(reader.label("verdict"), "Concurrent");
    }

    static void theRowsAreThoseThatTheFilterShows() {
        const LogReader reader(relayLog());
        const int pitch = reader.onEvent("c1").y() - reader.onEvent("a1").y();
        reader.clickRow("b1");
        reader.press({Qt::Key_H});
        QVERIFY(!reader.listed().contains("hear a"));
        QCOMPARE(reader.onEvent("c2").y() - reader.onEvent("a2").y(), pitch);
        QVERIFY(reader.rowOf("c2").startsWith("c2 | 6 | hear b"));
        QVERIFY(reader.label("rowsLegend").startsWith("Hidden: b."));
    }

    static void aFieldIsChosenFromTheHeader() {
        const LogReader reader(relayLog());
        for (const char* field : {"who", "op"}) {
            QContextMenuEvent request(QContextMenuEvent::Mouse, {9, 9}, reader.table().mapToGlobal(QPoint(9, 9)));
            QApplication::sendEvent(reader.table().header().viewport(), &request);
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            const QList<QAction*> actions = menu->actions();
            const auto found = std::ranges::find(actions, QString(field), &QAction::text);
            QVERIFY(found != actions.end());
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
        }
        reader.use("lamport");
        QCOMPARE(reader.rowOf("a2"), "a2 | 2 | ask b | <b>me | 2 | [2,0,0]");
    }

    static void hoveringShowsTheRecordAsPlainText() {
        const LogReader reader(relayLog());
        QCOMPARE(tipAt(reader.view().viewport(), reader.onEvent("a1")),
                 "a1\nput x\nLogged: {a:1}\nop: write\nwho: <b>me\nx.log:1");
        QVERIFY(tipAt(reader.table().viewport(), reader.onRow("c2")).startsWith("c2\nhear b"));
        reader.choose(reader.onEvent("c1"), "Copy the record");
        QCOMPARE(QApplication::clipboard()->text(), "c1\nidle\nLogged: {c:1}\nx.log:5");
    }

    static void aLongLogOpensOnItsFirstMessageAndScrollsAsOne() {
        const LogReader reader(soloLog(100));
        QVERIFY(reader.listed().contains("tell 101") && reader.listed().contains("hear 101"));
        QVERIFY(!reader.view().showsEnd());
        QTest::keyClick(reader.table().verticalScrollBar(), Qt::Key_Home);
        QVERIFY(reader.rowOf("a1").startsWith("a1 | 1 | work 1"));
        reader.clickRow("a1");
        reader.press({Qt::Key_End});
        QCOMPARE(reader.focused(), "b200");
        QVERIFY(reader.view().showsEnd() && reader.rowOf("b200").contains("hear 200"));
        QCOMPARE(reader.table().verticalScrollBar()->value(), reader.table().verticalScrollBar()->maximum());
        auto* map = reader.find<QWidget>("runMap");
        QTest::mouseClick(map, Qt::LeftButton, {}, {20, map->height() / 4});
        QVERIFY(reader.listed().contains("work 50"));
        reader.view().scrollToEnd();
        QVERIFY(reader.listed().contains("hear 200"));
    }

    static void zoomedOutTheTableListsASample() {
        const LogReader reader(soloLog(100));
        reader.press({Qt::Key_0});
        const QStringList labels = reader.listed().filter(QRegularExpression("^(work|rest|tell|hear) "));
        QVERIFY(labels.size() > 10 && labels.size() < 60 && reader.view().showsEnd());
        QVERIFY(reader.table().header().model()->headerData(2, Qt::Horizontal).toString().startsWith("One record in"));
        QTest::mouseClick(reader.table().viewport(), Qt::LeftButton, {}, {60, 200});
        QVERIFY(reader.listed().contains(reader.focused()));
    }

    static void aSampleHasBothPicksAndNoRowOverAnother() {
        const LogReader reader(soloLog(100));
        reader.clickRow("a101");
        reader.press({Qt::Key_Home, Qt::Key_Space, Qt::Key_0});
        QCOMPARE(reader.picked(), QStringList({"a101", "a1"}));
        QVERIFY(reader.rowOf("a101").contains("tell 101") && reader.rowOf("a1").contains("work 1 |"));
        QCOMPARE(reader.table().eventAt(reader.onRow("a101")), reader.state().selection().picked.front());
        QList<QRectF> taken;
        for (const Item& item : reader.table().scene().items) {
            if (const auto* words = std::get_if<Words>(&item)) {
                const QRectF ink = words->rect.adjusted(0, 3, 0, -3);
                QVERIFY(std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(ink); }));
                taken << ink;
            }
        }
    }

    static void rowsAreGroupedAsTheirEventsAre() {
        const LogReader reader(relayLog());
        for (const char* name : {"a2", "b1", "b2"}) {
            QTest::mouseClick(reader.table().viewport(), Qt::LeftButton, Qt::ControlModifier, reader.onRow(name));
        }
        QCOMPARE(reader.state().analysis().namesOf(reader.state().selection().group), QStringList({"a2", "b1", "b2"}));
    }

    static void theViewMenuSwitchesToThePlainDiagramAndBack() {
        const LogReader reader(relayLog());
        reader.clickRow("b1");
        reader.press({Qt::CTRL | Qt::SHIFT | Qt::Key_L});
        QVERIFY(!reader.table().isVisible() && reader.drawn().contains("1 hear a"));
        QCOMPARE(reader.stampsOf("b1"), "L 3 [2,1,0]");
        QCOMPARE(reader.picked(), QStringList({"b1"}));
        reader.use("logView");
        QCOMPARE(reader.rowOf("b1"), "b1 | 3 | hear a | rpc | [2,1,0]");
    }

    static void aDrawingHasNoLogView() {
        const Driver driver(cart);
        QVERIFY(!driver.find<QAction>("logView")->isEnabled() && !driver.find<QWidget>("recordTable")->isVisible());
    }

    static void aVerdictShowsBothRecordsAndEachLinkLeadsToItsRecord() {
        const LogReader reader(relayLog());
        reader.clickRow("c2");
        reader.clickRow("a1");
        QCOMPARE(reader.label("recordLabel"), "hear b\nput x");
        QVERIFY(reader.label("recordDetails").endsWith("x.log:6\nLogged: {a:1}\nop: write\nwho: <b>me\nx.log:1"));
        auto* chain = reader.find<QTableView>("chainList");
        QStringList visited;
        for (int row = 0; row < chain->model()->rowCount(); ++row) {
            QTest::mouseClick(chain->viewport(), Qt::LeftButton, {},
                              chain->visualRect(chain->model()->index(row, 0)).center());
            visited << reader.focused();
        }
        QCOMPARE(visited, QStringList({"a1", "a2", "b1", "b2", "c2"}));
        QCOMPARE(reader.picked(), QStringList({"c2", "a1"}));
        QTest::mouseClick(reader.find<QWidget>("secondRecord")->findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(reader.focused(), "a1");
    }

    static void shortenedWordsKeepWhatTellsThemApart() {
        const QByteArray start = "Sending SLDeliver(DataMessage(1,Message1)) to ";
        const QByteArray end = " with the usual headers and no compression\n";
        const LogReader reader("replica-eu-west-1.example.org {'replica-eu-west-1.example.org':1}\n" + start + "node1" +
                               end + "replica-eu-west-2.example.org {'replica-eu-west-2.example.org':1}\n" + start +
                               "node2" + end);
        QCOMPARE(reader.drawn().filter("1").size(), 1);
        QCOMPARE(reader.drawn().filter("2").size(), 1);
        reader.openPanel("Order");
        QTest::keyClick(reader.find<QComboBox>("listing"), Qt::Key_Down);
        const auto* pairs = reader.find<QTableView>("order");
        const auto* delegate = dynamic_cast<RecordDelegate*>(pairs->itemDelegate());
        const QStringList second = delegate->linesOf(pairs->model()->index(0, 1), pairs->columnWidth(1));
        QVERIFY2(second.front().contains('2') && second.back().contains("node2"), qPrintable(second.join('|')));
        reader.use("logView");
        QCOMPARE(reader.drawn().filter(QRegularExpression("^1 Sending .*node[12]")).size(), 2);
    }

    static void aRecordIsFoundByItsLoggedCounter() {
        const LogReader reader("a {'a':1}\nfirst\na {'a':17}\nlater\n");
        bool couldGo = true;
        const Answers answers({[&](QWidget& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("eventName");
            QTest::keyClicks(name, "a@3");
            couldGo = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled();
            name->clear();
            QTest::keyClicks(name, "a@17");
            QTest::keyClick(name, Qt::Key_Return);
        }});
        reader.press({Qt::CTRL | Qt::Key_G});
        QVERIFY(answers.allGiven() && !couldGo);
        QCOMPARE(reader.picked(), QStringList({"a3"}));
        QCOMPARE(reader.find<QWidget>("firstRecord")->findChild<QPushButton*>()->text(), "a3 (a@17)");
    }

    static void severalFilesAreNamedBesideTheirLines() {
        const QTemporaryDir folder;
        putFile(folder.filePath("a.log"), "a {\"a\":1}\nx\n");
        putFile(folder.filePath("b.log"), "b {\"b\":1}\ny\nb {\"b\":2}\nz\n");
        Driver driver;
        driver.window.open({.paths = {folder.path()}});
        driver.activate();
        QVERIFY(driver.listed().contains("a.log:1") && driver.listed().contains("b.log:3"));
    }

    static void matchesStandOutInTheTable() {
        const LogReader reader(relayLog());
        reader.press({Qt::CTRL | Qt::Key_F});
        reader.enter("search", "hear");
        const auto bold = [&table = reader.table()] {
            QStringList labels;
            for (const Item& item : table.scene().items) {
                if (const auto* words = std::get_if<Words>(&item);
                    words != nullptr && words->runs.front().weight == typeface::Weight::Bold) {
                    labels << words->text();
                }
            }
            return labels;
        };
        QTRY_COMPARE(bold(), QStringList({"hear a", "hear b"}));
    }

    static void aQueryLeavesOnlyItsRowsOrNone() {
        const LogReader reader(relayLog());
        reader.use("find");
        reader.enter("search", "put or idle");
        reader.clickWidget("onlyMatches");
        QCOMPARE(reader.listed().filter(QRegularExpression("^[abc][12]$")), QStringList({"a1", "c1"}));
        reader.enter("search", "nothing");
        QTest::mouseClick(reader.table().viewport(), Qt::LeftButton, {}, {60, 8});
        QTest::keyClick(&reader.table(), Qt::Key_End);
        QVERIFY(reader.listed().isEmpty() && reader.picked().isEmpty());
        reader.use("showAll");
        QVERIFY(reader.rowOf("b2").contains("tell c"));
    }

    static void anExceptionToARuleIsNamedInItsRow() {
        const LogReader reader(relayLog());
        reader.use("askRule");
        reader.enter("ruleEvery", "idle");
        reader.enter("ruleHas", "put");
        QTRY_COMPARE(reader.label("ruleVerdict"), "Exceptions: 1");
        QVERIFY2(reader.rowOf("c1").contains("in its past"), qPrintable(reader.rowOf("c1")));
        QVERIFY(!reader.rowOf("c2").contains("in its past"));
    }

    static void tabsWrapInsteadOfWideningThePanel() {
        const LogReader reader(relayLog());
        auto* panels = reader.find<SideTabs>("panels");
        const int width = panels->width();
        for (const char* language : {"zh", "en", "vi"}) {
            reader.use(language);
            QApplication::processEvents();
            QCOMPARE(panels->width(), width);
            for (int tab = 0; tab < panels->count(); ++tab) {
                if (!panels->isTabVisible(tab)) {
                    continue;
                }
                QVERIFY2(panels->tabBar()->rect().contains(panels->placeOfTab(tab)), language);
                reader.openPanel(panels->tabText(tab));
                QCOMPARE(panels->currentIndex(), tab);
            }
        }
        const QRect last = panels->placeOfTab(panels->currentIndex());
        QVERIFY(last.top() > 0 && panels->currentWidget()->mapTo(panels, QPoint()).y() > last.bottom());
    }
};

LIGHTCONE_SUITE(RecordsTest)

} // namespace lightcone::testing

#include "records_test.moc"
