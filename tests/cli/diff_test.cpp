#include "import/open.h"
#include "notation/writing/trace_writer.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace lightcone::testing {

class DiffTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] QString file(const QString& name, QByteArray text) const {
        QFile written(folder_.filePath(name));
        return written.open(QIODevice::WriteOnly) && written.write(text.replace('\'', '"')) >= 0 ? written.fileName()
                                                                                                 : QString();
    }

    /// The status, and the two lists: "3 [a2] []".
    static QString only(const QStringList& arguments, QByteArray input = {}) {
        Ran ran = runProgram(QStringList{"diff", "--format", "json"} + arguments, input.replace('\'', '"'));
        return QString::number(ran.status) +
               ran.out.remove('"').replace("{only_first:", " ").replace(",only_second:", " ").remove("}\n");
    }

    /// A trace in which `web` calls an instance of `db` so many times.
    static QByteArray zipkin(int trace, int calls) {
        const QString span = "{'traceId':'%1','id':'%2','parentId':'%3','name':'%4','timestamp':%5,'duration':%6,"
                             "'localEndpoint':{'serviceName':'%7','ipv4':'10.0.%1.%2'}}";
        QStringList spans{fill(span, trace, 1, 0, QString("get"), trace * 1000, 500 + trace, QString("web"))};
        for (int call = 1; call <= calls; ++call) {
            spans << fill(span, trace, 1 + call, 1, QString("select"), (trace * 1000) + call, trace, QString("db"));
        }
        return spans.join(',').toUtf8();
    }

private slots:
    void theTextReadsLikeADiffWithTheEarliestDifferenceFirst() {
        const QString good = file("good.log", "a {'a':1}\nask\na {'a':2,'b':2}\ngot 1\nb {'a':1,'b':1}\nheard\n"
                                              "b {'a':1,'b':2}\nread 1\nb {'a':1,'b':3}\nidle\n");
        const QString bad = file("bad.log", "a {'a':1}\nask\na {'a':2,'b':2}\ngot 0\nb {'a':1,'b':1}\nheard\n"
                                            "b {'a':1,'b':2}\nread 0\nb {'a':1,'b':3}\nidle\n");
        Ran ran = runProgram({"diff", good, bad});
        QCOMPARE(ran.status, 3);
        QCOMPARE(ran.out.remove(folder_.path() + '/'),
                 "--- good.log\n+++ bad.log\n@@ b @@\n  b1  good.log:5  heard\n- b2  good.log:7  read 1\n"
                 "+ b2  bad.log:7  read 0\n  b3  good.log:9  idle\n@@ a @@\n  a1  good.log:1  ask\n"
                 "- a2  good.log:3  got 1\n+ a2  bad.log:3  got 0\n"
                 "Events only in the first: 2. Only in the second: 2. In both: 3.\n");
        QCOMPARE(only({good, bad, "--ignore", "numbers"}), "0 [] []");
        QCOMPARE(only({good, bad, "--ignore", "ids,times"}), "3 [b2,a2] [b2,a2]");
        QCOMPARE(only({good, bad, "--ignore-regex", "^got.*"}), "3 [b2] [b2]");
    }

    void processesMatchByNameAndMayBeInOneRunOnly() {
        const QString first = file("1.lightcone", "A: 'x'\nA: 'y'\nA: 'z'\nB: 'p'\n");
        QCOMPARE(only({first, "-"}, "C: 'p'\nA: 'x'\nA: 'z'\n"), "3 [b1,a2] [c1]");
        QCOMPARE(only({first, "-"}, "B: 'p'\nA: 'x'\nA: 'y'\nA: 'z'\n"), "0 [] []");
        QVERIFY(runProgram({"diff", first, "-"}, "A: \"x\"").out.contains("@@ B @@\n- b1  " + first + ":4  p\n"));
    }

    void aFolderIsOneRunAndAStandInIsAnEventWithNoLabel() {
        QVERIFY(QDir(folder_.path()).mkdir("run"));
        QVERIFY(!file("run/a.log", "a {'a':1}\nx\na {'a':4}\ny\n").isEmpty());
        QVERIFY(!file("run/b.log", "b {'b':1}\nz\n").isEmpty());
        const QString whole = file("whole.log", "a {'a':1}\nx\na {'a':2}\ny\nb {'b':1}\nz\n");
        QCOMPARE(only({folder_.filePath("run"), whole}), "3 [a2] []");
        QVERIFY(runProgram({"diff", folder_.filePath("run"), whole}).out.contains("- a2  (2 missing)\n"));
    }

    static void twoExecutionsComeFromOneFile() {
        const QByteArray log = "=== 1 ===\na {'a':1}\nx\n=== 2 ===\na {'a':1}\nx\na {'a':2}\ny\n";
        QCOMPARE(only({"-", "-", "--runs", "1,2"}, log), "3 [] [a2]");
        QCOMPARE(only({"-", "-", "--runs", "2,2"}, log), "0 [] []");
        QCOMPARE(only({"-", "-", "--runs", "1,3"}, log), "1");
        for (const char* wrong : {"--runs=1", "--runs=0,1", "--ignore=colours", "--ignore-regex=(", "third"}) {
            QCOMPARE(only({"-", "-", wrong}, log), "2");
        }
    }

    void whatEventsDidCountsOnlyWhenAsked() {
        const QString first = file("order.lightcone", "A -> C\nB -> C\n");
        QCOMPARE(only({first, "-"}, "B -> C\nA -> C\n"), "0 [] []");
        QVERIFY(runProgram({"diff", first, first}).out.contains("--actions"));
        const Ran ran = runProgram({"diff", first, "-", "--actions"}, "B -> C\nA -> C\n");
        QVERIFY2(ran.out.contains("Only in the second: 1.") && ran.out.contains("← "), qPrintable(ran.out));
    }

    void aPatternThatBacktracksIsStopped() {
        const QString slow = file("slow.lightcone", "A: '" + QByteArray(60, 'a') + "!'");
        QVERIFY(runProgram({"diff", slow, slow, "--ignore-regex", "(a+)+$"}).errors.contains("backtracks"));
    }

    void tracesOfSpansGroupDespiteDurationsAndInstances() {
        const QString spans =
            file("spans.json", '[' + QByteArrayList{zipkin(1, 2), zipkin(2, 3), zipkin(3, 2)}.join(',') + ']');
        QVERIFY(only({spans, spans, "--runs", "1,3"}).startsWith('3'));
        QCOMPARE(only({spans, spans, "--runs", "1,3", "--ignore", "times,instances"}), "0 [] []");
        QCOMPARE(runProgram({"group", spans, "--format", "json"}).out.remove('"'),
                 "{groups:[{events:6,processes:3,runs:[1,3],usual:1},{events:8,processes:4,runs:[2],usual:1}]}\n");
        QVERIFY(runProgram({"group", spans}).out.endsWith("--runs 1,2 --ignore instances,times\n"));
        QVERIFY(runProgram({"group", spans, "--ignore", "none"}).out.contains("Shapes: 3."));
    }

    void onePassGivesEachExecutionAsIfItAloneWereRead() {
        const QString second = file("2.log", "=== 1 ===\nc {'c':1,'a':1}\nz\n=== 2 ===\nc {'c':1,'b':3}\nw\n");
        const QByteArray printout = "P1 sends m1 to P2 [1, 0]\nP2 receives m1 from P1 [1, 1]\nP2 works [1, 2]\n"
                                    "P1 works [2, 0]\n";
        for (Source source : std::initializer_list<Source>{
                 {.paths = {file("1.log", "=== 1 ===\na {'a':1}\nx\n=== 2 ===\nb {'b':1}\ny\nb {'b':3}\nv\n"), second}},
                 {.paths = {file("again.txt", printout + printout + "P1 stops [3, 0]\n")}, .splitsRestarts = true},
                 {.paths = {file("ids.txt", "a|m|\nb||m\n=== 2 ===\nb|m|\na||m\n")},
                  .pattern = R"((?<host>\w)\|(?<send>\w*)\|(?<receive>\w*))"},
                 {.paths = {file("two.json", '[' + zipkin(1, 1) + ',' + zipkin(2, 2) + ']')}},
                 {.paths = {file("two.puml", "@startuml\nA -> B\n@enduml\n@startuml\nB -> C\n@enduml\n")}}}) {
            const std::vector<Execution> runs = openEveryRun(source).value();
            QCOMPARE(runs.size(), 2U);
            for (const Execution& run : runs) {
                ++source.run;
                QCOMPARE(writeTrace(run), writeTrace(openSource(source).value().execution));
            }
        }
    }
};

LIGHTCONE_SUITE(DiffTest)

} // namespace lightcone::testing

#include "diff_test.moc"
