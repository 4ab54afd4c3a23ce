#include "base/file_faults.h"
#include "base/files.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QProcess>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>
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

    static void linksLeadWhereTheSystemSays() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("deep/dir"));
        std::filesystem::create_symlink("deep/dir", folder.filePath("short").toStdString());
        std::filesystem::create_symlink("../t.lightcone", folder.filePath("deep/dir/t.lightcone").toStdString());
        putFile(folder.filePath("t.lightcone"), "unrelated");
        QVERIFY(writeFile(folder.filePath("short/t.lightcone"), "A: linked"));
        QCOMPARE(contentsOf(folder.filePath("deep/t.lightcone")), "A: linked");
        QVERIFY(writeFile(folder.path() + "/short/../t.lightcone", "A: above"));
        QCOMPARE(contentsOf(folder.filePath("deep/t.lightcone")), "A: above");
        QVERIFY(runProgram({"stamps", folder.path() + "/short/../t.lightcone"}).out.contains("above"));
        QCOMPARE(contentsOf(folder.filePath("t.lightcone")), "unrelated");
        QVERIFY(QFileInfo(folder.filePath("deep/dir/t.lightcone")).isSymLink());
    }

    static void noOutputReplacesAnInputOrASibling() {
        const QTemporaryDir folder;
        const auto in = [&](const char* name) { return folder.filePath(name); };
        putFile(in("t.lightcone"), "A:  a\n note \x22n\x22\nA: b");
        std::filesystem::create_symlink("t.lightcone", in("out.log").toStdString());
        std::filesystem::create_hard_link(in("t.lightcone").toStdString(), in("out.svg").toStdString());
        std::filesystem::create_symlink("t.lightcone", in("sheets.pdf").toStdString());
        std::filesystem::create_symlink("s-01.svg", in("s-02.svg").toStdString());
        std::filesystem::create_symlink("w.pdf", in("w-key.pdf").toStdString());
        for (const char* output : {"out.log", "out.svg"}) {
            QVERIFY(runProgram({"export", in("t.lightcone"), "-o", in(output)}).errors.contains("read from this file"));
        }
        QCOMPARE(runProgram({"worksheet", in("t.lightcone"), "-o", in("sheets.pdf")}).status, 1);
        QVERIFY(runProgram({"export", in("t.lightcone"), "--steps", "-o", in("s.svg")}).errors.contains("same file"));
        QCOMPARE(runProgram({"worksheet", "-o", in("w.pdf")}).status, 2);
        QVERIFY(!QFile::exists(in("s-01.svg")) && !QFile::exists(in("w.pdf")));
        QCOMPARE(contentsOf(in("t.lightcone")), "A:  a\n note \x22n\x22\nA: b");
        QCOMPARE(runProgram({"export", in("t.lightcone"), "-o", in("t.lightcone")}).status, 0);
        QVERIFY(contentsOf(in("t.lightcone")).startsWith("lightcone 1\n"));
    }

    static void aPipeIsWrittenTo() {
        const QTemporaryDir folder;
        const QByteArray path = folder.filePath("pipe.log").toLocal8Bit();
        QCOMPARE(mkfifo(path.constData(), 0600), 0);
        QFile reader;
        QVERIFY(
            reader.open(open(path.constData(), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        QCOMPARE(runProgram({"export", "-", "-o", path}, "A: first").status, 0);
        QVERIFY(reader.readAll().endsWith("\nfirst\n"));
        QVERIFY(std::filesystem::is_fifo(path.toStdString()));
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
