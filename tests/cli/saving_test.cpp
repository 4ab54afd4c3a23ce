#include "base/file_faults.h"
#include "base/files.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QProcess>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace lightcone::testing {

/// Whatever stops a save, the old file stays whole.
class SavingTest : public QObject {
    Q_OBJECT

    /// The system ends a program that writes past its limit, or fails the write if the program ignores that signal.
    static void saveWithLittleRoom(QProcess& process, const QString& path, const QString& preparation) {
        process.start(
            "sh", {"-c", preparation + "; ulimit -c 0; ulimit -f 16; exec \"$0\" export - -o \"$1\"", PROGRAM, path});
        process.write(QByteArray("A -> B\n").repeated(20'000));
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(200'000));
    }

private slots:
#ifdef Q_OS_UNIX
    static void aKillDuringTheWrite() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.lightcone");
        putFile(path, "A: old");
        QProcess process;
        saveWithLittleRoom(process, path, "true");
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(contentsOf(path), "A: old");
    }

    static void aDiskThatFillsUp() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.lightcone");
        putFile(path, "A: old");
        QProcess process;
        saveWithLittleRoom(process, path, "trap '' XFSZ");
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().contains("full disk"));
        QCOMPARE(contentsOf(path), "A: old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("old.lightcone"));
    }

    static void aReadOnlyFolder() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.lightcone");
        putFile(path, "A: old");
        QVERIFY(QFile::setPermissions(path, QFile::Permissions(0x6666)));
        QVERIFY(QFile::setPermissions(folder.path(), QFile::Permissions(0x5555)));
        constexpr uid_t nobody = 65534;
        const uid_t user = geteuid();
        QVERIFY(user != 0 || seteuid(nobody) == 0); // Root may write anywhere.
        const bool isInReach = QFile::exists(path); // Not if root's temporary folder is private.
        const Fallible<void> written = writeFile(path, "A: new");
        QVERIFY(seteuid(user) == 0 && QFile::setPermissions(folder.path(), QFile::Permissions(0x7700)));
        QVERIFY(!written && written.error().cause.kind() ==
                                (isInReach ? typeid(faults::CannotWrite) : typeid(faults::NoSuchFolder)));
        QCOMPARE(contentsOf(path), "A: old");
    }
#endif
};

LIGHTCONE_SUITE(SavingTest)

} // namespace lightcone::testing

#include "saving_test.moc"
