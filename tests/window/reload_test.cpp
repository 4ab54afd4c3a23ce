#include "base/files.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QListWidget>
#include <QTemporaryDir>

namespace lightcone::testing {

class ReloadTest : public QObject {
    Q_OBJECT

    struct Opened : Driver {
        explicit Opened(const QString& name = "a.lightcone", const QByteArray& text = "A: first\n")
            : path(folder.filePath(name)) {
            putFile(path, text);
            window.open({.paths = {path}});
            activate();
        }

        QTemporaryDir folder;
        QString path;
    };

private slots:
    static void aChangedFileReloadsHoweverItWasWritten() {
        const Opened driver;
        driver.click(driver.onEvent("first"));
        putFile(driver.path, "B: new\nA: first\n");
        QTRY_COMPARE(driver.statements(), "B: new; A: first");
        QCOMPARE(driver.state().analysis().namesOf(driver.state().selection().picked), QStringList("first"));
        for (const char* text : {"A: replaced", "A: replacedAgain"}) {
            QVERIFY(writeFile(driver.path, text));
            QTRY_COMPARE(driver.statements(), text);
        }
        QVERIFY(!driver.window.isWindowModified());
    }

    static void withUnsavedEditsItAsksAndUndoBringsThemBack() {
        const Opened driver;
        driver.press({Qt::Key_E});
        const QString mine = driver.statements();
        {
            const Answers answers({clicking("Keep mine")});
            putFile(driver.path, "A: theirs");
            QTRY_VERIFY(answers.allGiven());
        }
        QTest::qWait(0);
        QCOMPARE(driver.statements(), mine);
        const Answers answers({clicking("Reload")});
        putFile(driver.path, "A: theirsAgain");
        QTRY_COMPARE(driver.statements(), "A: theirsAgain");
        driver.use("undo");
        QCOMPARE(driver.statements(), mine);
        QVERIFY(driver.window.isWindowModified());
    }

    static void aBrokenFileIsShownAsTextAndTheDiagramStays() {
        const Opened driver;
        putFile(driver.path, "A: first\nA: receive nothing");
        QTRY_VERIFY(driver.label("textError").startsWith("Line 2: "));
        QVERIFY(!driver.window.isWindowModified());
        QCOMPARE(driver.statements(), "A: first");
    }

    static void aDeletedFileLeavesUnsavedWorkUntilItReturns() {
        const Opened driver;
        QVERIFY(QFile::remove(driver.path));
        QTRY_VERIFY(driver.window.isWindowModified());
        putFile(driver.path, "A: back");
        QTRY_COMPARE(driver.statements(), "A: back");
        QVERIFY(!driver.window.isWindowModified());
    }

    static void aLogReloadsWithItsProblems() {
        const QByteArray first = "a {\"a\":1}\none\n";
        const Opened driver("run.log", first);
        driver.openPanel("Import");
        putFile(driver.path, first + "a {\"a\":3}\nthree\n");
        QTRY_COMPARE(driver.label("problemCount"), "Problems and simplifications: 1");
        QCOMPARE(driver.find<QListWidget>("problems")->count(), 1);
        QCOMPARE(driver.document().path(), "");
    }
};

LIGHTCONE_SUITE(ReloadTest)

} // namespace lightcone::testing

#include "reload_test.moc"
