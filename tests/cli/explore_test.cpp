#include "support/program.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace lightcone::testing {

class ExploreTest : public QObject {
    Q_OBJECT

    static QByteArray askers(const QByteArray& protocol) {
        return "protocol " + protocol + "\nprocess A\nprocess B\nA: request(100) at 100\nB: request(100) at 900\n";
    }
    static QByteArray barging() {
        return "problem = 'mutex'\nchannels = 'any'\npromises = {'exclusion'}\n"
               "function input.request() output('enter') end\nfunction input.leave() end\n";
    }
    static QJsonObject objectIn(const Ran& ran) { return QJsonDocument::fromJson(ran.out.toUtf8()).object(); }
    static void put(const QString& path, const QByteArray& text) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
    }
    static QByteArray textIn(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    static void saysWhatItCovered() {
        const Ran ran = runProgram({"explore", "-", "--duplicates", "0"}, askers("ricart-agrawala"));
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.out.section("States", 0, 0),
                 "No failure exists within these bounds.\n\n"
                 "Properties checked: exclusion, all-served.\n"
                 "Processes: 2. Inputs: 2, in each process’s own order and at any times.\n"
                 "Messages arrive in any order.\n"
                 "At most, in one schedule: losses 0, duplicates 0, crashes 0, timeouts 0.\n");
    }

    static void printsACounterexampleThatRuns() {
        const Ran ran = runProgram({"explore", "-", "--losses", "1"}, askers("ricart-agrawala"));
        QCOMPARE(ran.status, 3);
        QCOMPARE(ran.errors, "");
        QVERIFY(ran.out.startsWith("Found a schedule that breaks all-served.\n"));
        const QString example = ran.out.sliced(ran.out.indexOf("lightcone 1"));
        QCOMPARE(example.count("request("), 1);
        QCOMPARE(example.count(" lost"), 1);
        QVERIFY(runProgram({"run", "-"}, example.toUtf8()).out.contains("all-served: broken"));
    }

    static void listsEveryOutcomeEvenAfterAFailure() {
        const QByteArray two = "protocol basic-multicast\nprocess A\nprocess B\nA: multicast(x)\nA: multicast(y)\n";
        const Ran ran = runProgram({"explore", "-", "--outcomes", "--property", "fifo", "--format", "json"}, two);
        QCOMPARE(ran.status, 3);
        QCOMPARE(objectIn(ran)["violated"], "fifo");
        QCOMPARE(objectIn(ran)["complete"], true);
        QCOMPARE(objectIn(ran)["outcomes"].toArray().size(), 2);
        QVERIFY(runProgram({"explore", "-", "--outcomes"}, two)
                    .out.endsWith("Outcomes: 2\n  A: deliver(x) deliver(y) | B: deliver(x) deliver(y)\n"
                                  "  A: deliver(x) deliver(y) | B: deliver(y) deliver(x)\n"));
    }

    static void runningOutOfTimeIsNotSafe() {
        const Ran ran = runProgram({"explore", "-", "--timeouts", "50", "--seconds", "1", "--format", "json"},
                                   "protocol raft\nprocess A\nprocess B\nprocess C\nuntil 100\n");
        QCOMPARE(ran.status, 4);
        QCOMPARE(objectIn(ran)["complete"], false);
        QVERIFY(objectIn(ran)["violated"].isNull());
    }

    static void refusesWhatItCannotSearch() {
        const Ran unknown = runProgram({"explore", "-", "--property", "fifo"}, askers("token-ring"));
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.errors.contains("exclusion, all-served"));
        QCOMPARE(runProgram({"explore", "-", "--losses", "-1"}, askers("token-ring")).status, 2);
        QCOMPARE(runProgram({"explore", "-"}, "A: send m\n").status, 1);
    }

    static void copiesAScriptButNeverOverAnother() {
        const QTemporaryDir own;
        const QTemporaryDir other;
        put(own.filePath("mine.lua"), barging());
        put(own.filePath("mine.lightcone"), askers("\"mine.lua\""));
        const auto exploreTo = [&](const QString& path) {
            return runProgram({"explore", own.filePath("mine.lightcone"), "-o", path}).status;
        };
        QCOMPARE(exploreTo(own.filePath("found.lightcone")), 3);
        QCOMPARE(QDir(own.path()).entryList({"*.lua"}), QStringList{"mine.lua"});
        QCOMPARE(exploreTo(own.filePath("mine.lightcone")), 1);
        QCOMPARE(exploreTo(own.filePath("mine.lua")), 1);
        QCOMPARE(textIn(own.filePath("mine.lua")), barging());

        put(other.filePath("mine.lua"), "-- somebody else's");
        QCOMPARE(exploreTo(other.filePath("found.lightcone")), 3);
        QCOMPARE(exploreTo(other.filePath("again.lightcone")), 3);
        QCOMPARE(QDir(other.path()).entryList({"*.lua"}).size(), 2);
        QCOMPARE(textIn(other.filePath("mine.lua")), "-- somebody else's");
        QCOMPARE(textIn(other.filePath("mine-2.lua")), barging());
        QVERIFY(runProgram({"run", other.filePath("again.lightcone")}).out.contains("exclusion: broken"));
    }

    static void anErrorThatOnlyAnotherScheduleMeetsIsPlaced() {
        const QTemporaryDir folder;
        put(folder.filePath("mine.lua"), "problem = 'mutex'\nchannels = 'any'\npromises = {'exclusion'}\n"
                                         "function input.request() broadcast('ask') state.asked = true end\n"
                                         "function receive.ask() assert(me == 2 or state.asked) end\n");
        put(folder.filePath("mine.lightcone"), askers("\"mine.lua\""));
        QCOMPARE(runProgram({"run", folder.filePath("mine.lightcone")}).status, 0);
        const Ran ran = runProgram({"explore", folder.filePath("mine.lightcone")});
        QCOMPARE(ran.status, 1);
        QVERIFY2(ran.errors.contains("mine.lua:5:"), qPrintable(ran.errors));
    }
};

LIGHTCONE_SUITE(ExploreTest)

} // namespace lightcone::testing

#include "explore_test.moc"
