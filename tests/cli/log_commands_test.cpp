#include "support/program.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace lightcone::testing {

class LogCommandsTest : public QObject {
    Q_OBJECT

    static QByteArray web() { return "web {\"web\":1}\nask\nweb {\"web\":2, \"db\":1}\ndone\n"; }
    static QByteArray db() { return "db {\"db\":1, \"web\":1}\nanswer\n"; }

    static QJsonArray eventsOf(const Ran& ran) { return QJsonDocument::fromJson(ran.out.toUtf8())["events"].toArray(); }

private slots:
    static void stampsGiveLoggedClocksAndMarkStandIns() {
        const Ran ran = runProgram({"stamps", "-", "--format", "json"}, "a {\"a\":1}\nx\na {\"a\":5}\ny\n");
        const QJsonArray events = eventsOf(ran);
        QCOMPARE(ran.status, 0);
        QCOMPARE(events.size(), 3);
        QVERIFY(events[1]["missing"].toBool() && events[1]["logged"].isUndefined());
        QCOMPARE(events[2]["logged"].toObject(), QJsonObject({{"a", 5}}));
        QVERIFY2(ran.errors.startsWith("-:3:1: "), qPrintable(ran.errors));
    }

    static void aRecordCanBeNamedByItsLoggedCounter() {
        const QByteArray log = "a {\"a\":1}\nx\na {\"a\":17}\ny\nb@2 {\"a\":17, \"b@2\":4}\nz\n";
        QVERIFY(runProgram({"relate", "-", "a@17", "a#3"}, log).out.startsWith("same\n"));
        QVERIFY(runProgram({"relate", "-", "b@2@4", "b@2#2"}, log).out.startsWith("same\n"));
        for (const char* absent : {"a@3", "a@", "a@x", "c@1"}) {
            QCOMPARE(runProgram({"relate", "-", absent, "a1"}, log).status, 1);
        }
        // A name that an event has is never taken for a counter.
        const QByteArray trace = "a: `a@2` logged(a, 1)\na: last logged(a, 2)\n";
        QVERIFY(runProgram({"relate", "-", "a@2", "last"}, trace).out.startsWith("before\n"));
    }

    static void filesAndFoldersAreOneRun() {
        const QTemporaryDir folder;
        putFile(folder.filePath("web-Log.txt"), web());
        putFile(folder.filePath("db-Log.txt"), db());
        QVERIFY(runProgram({"relate", folder.path(), "web#1", "db#1"}).out.startsWith("before\n"));
        QVERIFY(runProgram({"relate", folder.filePath("web-Log.txt"), folder.filePath("db-Log.txt"), "web#2", "db#1"})
                    .out.startsWith("after\n"));
    }

    static void runPicksAnExecution() {
        const QByteArray both = "=== one ===\n" + web() + db() + "=== two ===\nx {\"x\":1}\nalone\n";
        QCOMPARE(eventsOf(runProgram({"stamps", "-", "--format", "json"}, both)).size(), 3);
        const Ran second = runProgram({"stamps", "-", "--format", "json", "--run", "2"}, both);
        QCOMPARE(eventsOf(second).at(0)["label"].toString(), "alone");
        QCOMPARE(second.errors, "");
        QCOMPARE(runProgram({"stamps", "-", "--run", "3"}, both).status, 1);
        QCOMPARE(runProgram({"stamps", "-", "--run", "0"}, both).status, 2);
    }

    static void aPatternGivesTheLayoutAndFields() {
        const QByteArray log = "warn|hello|a|{\"a\":1}\n";
        const Ran ran = runProgram({"stamps", "-", "--format", "json", "--pattern",
                                    "(?<level>\\w+)\\|(?<event>\\w+)\\|(?<host>\\w+)\\|(?<clock>.*)"},
                                   log);
        QCOMPARE(eventsOf(ran).at(0)["label"].toString(), "hello");
        QCOMPARE(eventsOf(ran).at(0)["fields"].toObject(), QJsonObject({{"level", "warn"}}));
        QCOMPARE(runProgram({"stamps", "-", "--pattern", "(?<host>"}, log).status, 2);
    }

    static void everyTextFormatOpensAgainWithTheSameOrder() {
        const QTemporaryDir folder;
        for (const char* name : {"out.lightcone", "out.log", "out.mmd", "out.puml"}) {
            QCOMPARE(runProgram({"export", "-", "-o", folder.filePath(name), "--clocks", "none"}, web() + db()).status,
                     0);
            QVERIFY2(runProgram({"relate", folder.filePath(name), "web#1", "db#1"}).out.startsWith("before\n"), name);
        }
    }

    static void exportNeverWritesOverItsLog() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.log");
        putFile(path, web() + db());
        QCOMPARE(runProgram({"export", path, "-o", path}).status, 1);
        QCOMPARE(contentsOf(path), web() + db());
    }
};

LIGHTCONE_SUITE(LogCommandsTest)

} // namespace lightcone::testing

#include "log_commands_test.moc"
