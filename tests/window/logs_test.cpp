#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QTableWidget>
#include <QTemporaryDir>

namespace lightcone::testing {

class LogsTest : public QObject {
    Q_OBJECT

    static void openText(Driver& driver, QByteArray text) {
        driver.window.open({.paths = {"x.log"}, .text = text.replace('\'', '"')});
        driver.activate();
    }

private slots:
    static void aProblemIsAnnouncedAndLeadsToItsEvent() {
        Driver driver;
        openText(driver, "a {'a':1}\nx\na {'a':5}\ny\n");
        QVERIFY(driver.listed().contains("(3 missing)"));
        QVERIFY(driver.label("refusal").startsWith("Problems and simplifications: 1."));
        driver.openPanel("Import");
        auto* problems = driver.find<QListWidget>("problems");
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                          problems->visualItemRect(problems->item(0)).center());
        QCOMPARE(driver.document().trace().missing(driver.state().selection().focused<EventId>()), 3U);
    }

    static void theInspectorShowsFieldsAndSavingSparesTheLog() {
        const QTemporaryDir folder;
        const QByteArray log = QByteArray("{'host':'a','clock':{'a':1},'msg':'hi','term':'<b>7'}\n").replace('\'', '"');
        putFile(folder.filePath("run.jsonl"), log);
        Driver driver;
        driver.window.open({.paths = {folder.filePath("run.jsonl")}});
        driver.click(driver.onEvent("a1"));
        QVERIFY(driver.label("recordDetails").contains("term: <b>7"));
        const Answers answers({choosingFile(folder.filePath("run"))});
        driver.use("save");
        QCOMPARE(contentsOf(folder.filePath("run.jsonl")), log);
        QVERIFY(contentsOf(folder.filePath("run.lightcone")).contains("hi"));
    }

    static void anUnknownLayoutOffersAPatternAndPreviewsIt() {
        Driver driver;
        QStringList preview;
        const Answers answers({clicking("Give a pattern..."), [&](QWidget& dialog) {
                                   auto* pattern = dialog.findChild<QLineEdit*>("pattern");
                                   pattern->clear();
                                   QTest::keyClicks(pattern, "(?<clock>.*)\\n(?<event>.*)\\n(?<host>.*)");
                                   const auto* records = dialog.findChild<QTableWidget*>("records");
                                   for (int column = 0; column < 4 && records->rowCount() == 1; ++column) {
                                       preview << records->item(0, column)->text();
                                   }
                                   clicking("Open")(dialog);
                               }});
        openText(driver, "{'a':1}\nhello\na\n");
        QCOMPARE(preview, QStringList({"1", "a", "{a:1}", "hello"}));
        QVERIFY(driver.listed().contains("hello"));
    }

    static void pastesMermaid() {
        const Driver driver;
        QApplication::clipboard()->setText("sequenceDiagram\nA->>B: ping");
        driver.press({Qt::CTRL | Qt::Key_V});
        QVERIFY(driver.drawn().contains("m1: ping"));
    }

    static void aLongLoadCanBeCancelledAndChangesNothing() {
        Driver driver(cart);
        const Answers answers({clicking("Cancel")});
        // Too slow for the pattern's guard to let it finish, and for the dialog to be skipped.
        driver.window.open({.paths = {"x.log"},
                            .text = (QByteArray(17, 'a') + "! \n").repeated(100'000),
                            .pattern = "(?<host>(a+)+) (?<clock>.*)"});
        QVERIFY(answers.allGiven());
        QVERIFY(driver.drawn().contains("a1 add milk"));
    }

    static void searchStepsThroughItsMatches() {
        const Driver driver(cart);
        const auto focus = [&] {
            return driver.state().analysis().nameOf(driver.state().selection().focused<EventId>());
        };
        driver.press({Qt::CTRL | Qt::Key_F});
        driver.enter("search", "MILK");
        QCOMPARE(focus(), "a1");
        driver.press({Qt::Key_F3});
        QCOMPARE(focus(), "c2");
        QCOMPARE(driver.label("matchCount"), "2 / 2");
        driver.press({Qt::SHIFT | Qt::Key_F3});
        QCOMPARE(focus(), "a1");
        driver.enter("search", "/^add (e|b)/");
        QVERIFY(driver.label("matchCount").endsWith("/ 2"));
        driver.enter("search", "/(/");
        QVERIFY(driver.label("searchNote").startsWith("The pattern is not"));
    }

    static void hidingAProcessChangesNoVerdict() {
        Driver driver("A: a send x\nB: b receive x send y\nC: c receive y");
        driver.choose(driver.onName(1), "Hide this process");
        QVERIFY(!driver.drawn().contains("b"));
        driver.click(driver.onEvent("a"));
        driver.click(driver.onEvent("c"));
        QVERIFY(driver.label("reason").startsWith("a happens before c"));
        QCOMPARE(driver.stampsOf("c"), "L 3 [1,1,1]");
        driver.activate();
        driver.press({Qt::SHIFT | Qt::Key_H});
        QVERIFY(driver.drawn().contains("b"));
    }

    static void showsOnlyAPastOrWhatLiesBetweenOrFoldedRuns() {
        const Driver driver("A: a\nA: b send x\nA: c\nA: d\nA: e\nB: f\nB: g receive x\nB: h");
        const auto shown = [&] { return driver.drawn().filter(QRegularExpression("^[a-h]( |$)")).join(' '); };
        driver.choose(driver.onEvent("g"), "Only this event’s past");
        QCOMPARE(shown(), "a b f g");
        driver.use("showAll");
        driver.press({Qt::Key_Escape});
        driver.click(driver.onEvent("h"));
        driver.click(driver.onEvent("b"));
        driver.use("onlyBetween");
        QCOMPARE(shown(), "b g h");
        driver.use("showAll");
        driver.use("foldRuns");
        QCOMPARE(shown(), "a b c +2 f g h");
    }

    static void theOverviewJumpsAnywhere() {
        const Driver driver(QString("A -> B\nB -> A\n").repeated(200));
        auto* strip = driver.find<QWidget>("overview");
        QTRY_VERIFY(strip->isVisible());
        QTest::mouseClick(strip, Qt::LeftButton, {}, {strip->width() - 14, 20});
        QVERIFY(driver.drawn().contains("a400"));
    }
};

LIGHTCONE_SUITE(LogsTest)

} // namespace lightcone::testing

#include "logs_test.moc"
