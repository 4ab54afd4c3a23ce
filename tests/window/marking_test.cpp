#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTextEdit>

namespace lightcone::testing {

class MarkingTest : public QObject {
    Q_OBJECT

    /// Either clock obeys the rules, but only the second tells of a message.
    static constexpr const char* tied = "ann tick u=[1, 0] v=[1, 0]\nbob tock u=[0, 1] v=[1, 1]\n"
                                        "ann tack u=[2, 0] v=[2, 0]\nbob tuck u=[0, 2] v=[1, 2]\n";

    static bool hasMessage(const Driver& driver) { return driver.statements().contains("receive"); }

    static QString hostsIn(const Driver& driver) {
        QStringList hosts;
        for (std::size_t index = 0; index < driver.document().trace().laneCount(); ++index) {
            hosts << QString::fromStdString(driver.document().trace().process(ProcessId(index)).name);
        }
        return hosts.join(' ');
    }

    /// Clicks the first place where the marked records say that, and then the item of the menu.
    static void point(const QWidget& window, const QString& words, int item) {
        auto* marked = window.findChild<QTextEdit*>("markedRecords");
        QTextCursor cursor = marked->document()->find(words);
        cursor.setPosition(cursor.selectionStart());
        QTest::mouseClick(marked->viewport(), Qt::LeftButton, {}, marked->cursorRect(cursor).center() + QPoint(3, 0));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(item)).center());
    }

private slots:
    static void aPrintoutOpensByPasteAndByDrop() {
        const Driver driver;
        QApplication::clipboard()->setText("P1 wakes, vc=[1, 0]\nP2 wakes, vc=[0, 1]\n");
        driver.press({Qt::CTRL | Qt::Key_V});
        QCOMPARE(hostsIn(driver), "P1 P2");
        QVERIFY(!driver.find<QWidget>("markedRecords")->isVisible());
        QMimeData dragged;
        dragged.setText("(1,0) nút A: bắt đầu\n(0,1) nút B: bắt đầu\n");
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(driver.window.windowHandle(), &enter);
        QApplication::sendEvent(driver.window.windowHandle(), &drop);
        QTRY_COMPARE(hostsIn(driver), "A B");
    }

    static void aTieComesForwardAndItsCorrectionLastsUntilTakenBack() {
        const QTemporaryDir folder;
        putFile(folder.filePath("run.txt"), tied);
        Driver driver;
        driver.window.open({.paths = {folder.filePath("run.txt")}});
        QVERIFY(driver.label("readingDoubt").startsWith("Two readings fit"));
        QVERIFY(hasMessage(driver));
        point(driver.window, "[0, 1]", 1);
        QVERIFY(!hasMessage(driver));
        QVERIFY(!driver.find<QWidget>("readingDoubt")->isVisible());
        putFile(folder.filePath("run.txt"), QByteArray(tied) + "ann ends u=[3, 0] v=[3, 0]\n");
        QTRY_COMPARE(driver.document().trace().records().size(), 5U);
        QVERIFY(!hasMessage(driver));
        driver.clickWidget("takeBackCorrection");
        QVERIFY(hasMessage(driver));
        driver.clickWidget("confirmReading");
        QVERIFY(hasMessage(driver));
        QCOMPARE(driver.label("problemCount"), "No problems");
    }

    static void theKeyboardCorrectsToo() {
        Driver driver;
        driver.window.open({.paths = {"x.log"}, .text = tied});
        QVERIFY(hasMessage(driver));
        driver.find<QWidget>("markedRecords")->setFocus();
        driver.press(
            {Qt::Key_Right, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_C});
        QVERIFY(!hasMessage(driver));
    }

    static void aTextWithNoReadingIsMarkedByClicking() {
        Driver driver(cart);
        const Source source{.paths = {"x.txt"}, .text = "east|7|put\nwest|3|got\n"};
        {
            const Answers answers({clicking("Cancel")});
            driver.window.open(source);
            QVERIFY(answers.allGiven());
            QVERIFY(driver.drawn().contains("a1 add milk"));
        }
        const Answers answers({[](QWidget& dialog) {
            point(dialog, "east", 0);
            point(dialog, "7", 1);
            clicking("Open")(dialog);
        }});
        driver.window.open(source);
        QCOMPARE(hostsIn(driver), "east west");
        driver.openPanel("Import");
        QVERIFY(driver.label("importSummary").startsWith("Records: 2, with Lamport stamps only."));
    }

    static void executionsAreNoProblemAndARestartCanBeSplit() {
        Driver driver;
        driver.window.open(
            {.paths = {"x.log"}, .text = QByteArray("a {\"a\":1}\nx\na {\"a\":2}\ny\nb {\"b\":1}\nz\n").repeated(2)});
        driver.openPanel("Import");
        QCOMPARE(driver.find<QListWidget>("problems")->count(), 1);
        driver.clickWidget("splitRestarts");
        QVERIFY(driver.label("importSummary").contains("holds 2 executions"));
        QCOMPARE(driver.label("problemCount"), "No problems");
        QVERIFY(!driver.find<QWidget>("refusal")->isVisible());
        driver.clickWidget("splitRestarts");
        QCOMPARE(driver.document().trace().records().size(), 6U);
    }

    static void keysOpenTheFocusedEventsMenu() {
        const Driver driver(cart);
        driver.click(driver.onEvent("a1"));
        for (const QKeyCombination key : {Qt::SHIFT | Qt::Key_F10, QKeyCombination(Qt::Key_Menu)}) {
            driver.press({key});
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu != nullptr);
            QVERIFY(std::ranges::any_of(
                menu->actions(), [](const QAction* action) { return action->text().remove('&').contains("past"); }));
            menu->close();
        }
    }
};

LIGHTCONE_SUITE(MarkingTest)

} // namespace lightcone::testing

#include "marking_test.moc"
