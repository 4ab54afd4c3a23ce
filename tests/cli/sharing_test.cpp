#include "base/files.h"
#include "support/growing_files.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QTemporaryDir>

namespace lightcone::testing {

/// What Unix gives for nothing, and Windows only when asked.
class SharingTest : public QObject {
    Q_OBJECT

private slots:
    static void aFileThatAnotherHoldsIsSaved_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("shorter") << QByteArray("A: a");
        QTest::newRow("longer") << QByteArray("A -> B\n").repeated(400'000);
    }

    static void aFileThatAnotherHoldsIsSaved() {
        QFETCH(const QByteArray, text);
        const QTemporaryDir folder;
        QFile held(folder.filePath("held.lightcone"));
        putFile(held.fileName(), "A: the_old_event");
        QVERIFY(held.open(QIODevice::ReadOnly));
        QVERIFY(writeFile(held.fileName(), text));
        QVERIFY(contentsOf(held.fileName()) == text);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("held.lightcone"));
    }

    static void aFailedSaveLeavesAHeldFileWhole() {
        const QTemporaryDir folder;
        QFile held(folder.filePath("held.lightcone"));
        putFile(held.fileName(), "A: old");
        QVERIFY(held.open(QIODevice::ReadOnly));
        QVERIFY(!writeFile(held.fileName(), [](QIODevice& file) {
            writeBytes(file, "A: half");
            throw std::bad_alloc();
        }));
        QCOMPARE(contentsOf(held.fileName()), "A: old");
    }

    static void aLoggerWritesAndRotatesWhileItsLogIsRead() {
        const QTemporaryDir folder;
        QFile logger(folder.filePath("run.log"));
        QVERIFY(logger.open(QIODevice::Append | QIODevice::Unbuffered));
        const std::unique_ptr<QIODevice> reader = orThrow(openFile(logger.fileName()));
        QCOMPARE(logger.write("one\r\n"), 5);
        logger.close();
        appendTo(logger.fileName(), "two\x1A\n");
        QVERIFY(QDir(folder.path()).rename("run.log", "run.log.1"));
        putFile(folder.filePath("run.log"), "three\n");
        QCOMPARE(reader->readAll(), "one\r\ntwo\x1A\n");
        QVERIFY(QFile::remove(folder.filePath("run.log.1")));
    }

    static void anyScriptServesInPathsArgumentsAndOutput() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("bài giảng 讲义"));
        const QString path = folder.filePath("bài giảng 讲义/đồng hồ 时钟.lightcone");
        QCOMPARE(runProgram({"export", "-", "-o", path}, "Hà: gửi send m\n京: 收到 receive m\n").status, 0);
        const Ran found = runProgram({"find", path, "收到", "--format", "json"});
        QVERIFY2(found.out.contains("\"收到\"") && !found.out.contains("gửi"),
                 qUtf8Printable(found.out + found.errors));
        QVERIFY(runProgram({"stamps", path + "旧"}).errors.contains("đồng hồ 时钟.lightcone旧"));
    }

    static void aSourceIsKeptInWhateverLetterCaseItIsNamed() {
        const QTemporaryDir folder;
        const QByteArray log = "a {\"a\":1}\nthe only copy\n# kept\n";
        putFile(folder.filePath("run.log"), log);
        const bool isSameFile = QFileInfo::exists(folder.filePath("RUN.LOG"));
        const Ran ran = runProgram({"export", folder.filePath("run.log"), "-o", folder.filePath("RUN.LOG")});
        QCOMPARE(ran.status, isSameFile ? 1 : 0);
        QCOMPARE(contentsOf(folder.filePath("run.log")), log);
    }

    static void linesEndAlikeEverywhere() {
        const QString table = runProgram({"stamps", "-", "--format", "csv"}, "A: a1\nA: a2\n").out;
        QCOMPARE(table.count("\r\n"), 3);
        QCOMPARE(table.count('\r'), 3);
        const Ran refused = runProgram({"stamps", "-"}, "A: receive");
        QVERIFY(refused.errors.endsWith('\n') && !refused.errors.contains('\r'));
    }
};

LIGHTCONE_SUITE(SharingTest)

} // namespace lightcone::testing

#include "sharing_test.moc"
