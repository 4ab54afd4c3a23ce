#include "document/autosave.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/files/recovery.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace lightcone::testing {

class RecoveryTest : public QObject {
    Q_OBJECT

    static QDir store() { return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved"; }
    static qsizetype backups() { return store().entryList({"*.json"}).size(); }

    /// Another running copy, with an unsaved event that it has backed up.
    struct OtherCopy {
        OtherCopy() {
            const qsizetype before = backups();
            putFile(path, "# Mine.\nA: saved\n");
            process.start(DOOMED_EDITOR, {path});
            QVERIFY(QTest::qWaitFor([&] { return backups() > before; }, 60'000));
        }

        void kill() {
            process.kill();
            process.waitForFinished();
        }

        QTemporaryDir folder;
        QString path = folder.filePath("work.lightcone");
        QProcess process;
    };

    static void launch(const Driver& driver, const QString& answer) {
        const Answers answers({clicking(answer)});
        offerRecovery(nullptr, [&]() -> Autosave& { return driver.window.autosave(); });
        QVERIFY(answers.allGiven());
    }

private slots:
    static void cleanup() { store().removeRecursively(); }

    static void aKilledCopysWorkIsOfferedAndSavesToItsFile() {
        OtherCopy other;
        other.kill();
        const Driver driver;
        launch(driver, "Recover");
        QCOMPARE(driver.statements(), "A: saved; A: unsaved");
        QVERIFY(driver.window.isWindowModified());
        QCOMPARE(backups(), 1);
        QVERIFY(Backup::abandoned().empty());
        driver.use("save");
        QVERIFY(contentsOf(other.path).startsWith("# Mine.") && contentsOf(other.path).contains("unsaved"));
        QTRY_COMPARE(backups(), 0);
    }

    static void aRunningCopyKeepsItsOwn() {
        OtherCopy living;
        OtherCopy dead;
        QVERIFY(Backup::abandoned().empty());
        dead.kill();
        const std::vector<Backup> taken = Backup::abandoned();
        QCOMPARE(taken.size(), 1U);
        QVERIFY(contentsOf(taken.front().path()).contains(dead.path.toUtf8()));
        QVERIFY(Backup::abandoned().empty());
        living.kill();
    }

    static void itIsOfferedUntilItIsDiscarded() {
        OtherCopy().kill();
        const Driver driver;
        launch(driver, "Ask next time");
        QCOMPARE(backups(), 1);
        launch(driver, "Discard");
        QCOMPARE(backups(), 0);
    }

    static void recoveredWorkKnowsThatItsFileHasMovedOn() {
        OtherCopy other;
        other.kill();
        putFile(other.path, "A: newer");
        const Driver driver;
        launch(driver, "Recover");
        QVERIFY(driver.document().origin().isStale());
    }

    static void wrongTextIsKeptTooAndClosingLeavesNothing() {
        QByteArray kept;
        {
            const Driver driver("A: a");
            driver.editor().rewrite("A: a ?");
            QTRY_COMPARE(backups(), 1);
            kept = contentsOf(store().entryInfoList({"*.json"}).front().filePath());
        }
        QVERIFY(store().isEmpty());
        putFile(store().filePath("left.json"), kept);
        const Driver driver;
        launch(driver, "Recover");
        QCOMPARE(driver.statements(), "A: a");
        QVERIFY(driver.label("textError").startsWith("Line 1"));
    }

    static void aDamagedBackupIsReportedAndKept() {
        QVERIFY(store().mkpath("."));
        putFile(store().filePath("left.json"), "{");
        const Driver driver("A: a");
        QVERIFY(!driver.window.autosave().adopt(Backup::abandoned().at(0)));
        QCOMPARE(driver.statements(), "A: a");
        QCOMPARE(backups(), 1);
    }

    static void aBackupThatCannotBeWrittenIsReported() {
        QVERIFY(store().mkpath(".") && store().removeRecursively());
        putFile(store().path(), "in the way");
        const Driver driver("A: a");
        driver.press({Qt::Key_E});
        QTRY_VERIFY(driver.label("refusal").startsWith("Unsaved work could not be backed up."));
        QVERIFY(QFile::remove(store().path()));
    }
};

LIGHTCONE_SUITE(RecoveryTest)

} // namespace lightcone::testing

#include "recovery_test.moc"
