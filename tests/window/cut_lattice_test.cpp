#include "analysis/lattice/conditions.h"
#include "analysis/lattice/lattice_words.h"
#include "language/faults.h"
#include "support/driver.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/lattice/lattice_session.h"
#include "window/lattice/lattice_view.h"

#include <QDialog>

namespace lightcone::testing {

/// Conditions, the `lattice` command, and the lattice in the Cut tab.
class CutLatticeTest : public QObject {
    Q_OBJECT

    static QString lesson() { return contentsOf(":/lessons/43-possibly-and-definitely.lightcone"); }

    /// A multicast, and then that many events on each process, all concurrent.
    static QString fanOut(int processes, int events) {
        QString text = "P0: send m\n";
        for (int process = 0; process < processes; ++process) {
            text += fill("P%1: receive m\n", process) + fill("P%1:\n", process).repeated(events - 1);
        }
        return text;
    }

    /// "never", "possibly" or "definitely"; or the column and the cause of an error.
    static QString verdictOn(const QString& trace, const QString& typed) {
        const Analysis analysis(executionOf(trace));
        const auto read = conditionOf(typed, variablesOf(analysis));
        if (!read) {
            return asText(read.error().fault.place.column) + ' ' + sentenceOf(read.error().fault);
        }
        const lattice::Detection found = lattice::detect(analysis.execution(), read->condition);
        const QString doubt = read->warnings.empty() ? "" : "?";
        return (found.avoiding ? QString(found.witness ? "possibly" : "never") : "definitely") + doubt;
    }

    static const LatticeSession& sessionOf(const Driver& driver) { return *driver.window.findChild<LatticeSession*>(); }

    static QPoint onCut(const Driver& driver, const LatticeView& view, const Cut& cut) {
        return view.pixelOf(sessionOf(driver).graph().value_or(lattice::Graph()).find(cut));
    }

private slots:
    static void conditionsReadLabelsValuesAndStates_data() {
        QTest::addColumn<QString>("trace");
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("expected");
        const auto rows = [](const QString& trace, std::initializer_list<std::pair<const char*, const char*>> cases) {
            for (const auto& [condition, expected] : cases) {
                QTest::addRow("%s", condition) << trace << QString(condition) << QString(expected);
            }
        };
        rows(lesson(), {{"x = 1 and y = 2", "never"},
                        {"A.x = 2 && B.y = 3", "possibly"},
                        {"x＝3 and（y≥3）", "definitely"},
                        {"x = y", "definitely"},
                        {"x - y = 2", "possibly"},
                        {"A.event = a3 and B.events = 0", "possibly"},
                        {"x = 1 and", "7 A value is missing beside “and”."},
                        {"x = 1 y = 2", "7 “and”, “or” or a sign"},
                        {"x > 0 and B.x = 1", "11 There is no variable “B.x”."},
                        {"1 < x < 3", "7 Compare two"},
                        {"(x = 1", "1 This bracket is not closed."},
                        {"x = 1)", "6 This bracket closes nothing."},
                        {"x * 2 = y", "3 “*” has no meaning"},
                        {"x + y", "1 “x + y” is neither"},
                        {"events = 1", "1 Several processes"},
                        {"max(x) = 1", "1 “max” is not a function"},
                        {"any(count(x) = 1)", "5 count, sum"},
                        {"A.label + 1 = 2", "1 Only whole numbers"},
                        {"x = \"1", "5 This phrase"},
                        {" ", "1 The condition is empty."}});
        rows("\"node-1\": \"số := -2.5, role = lead\"\n\"Node C\": \"n=60\" send m\n\"Node C\": \"n=0\"\n"
             "D: \"n=40\"\nD: \"n=100\" receive m",
             {{"node-1.số < -2.25 and \"Node C\".n = 0", "definitely"},
              {"role = lead", "definitely"},
              {"role = leed", "never?"},
              {"sum(n) = 160", "possibly"},
              {"all(n > 0)", "never"},
              {"số ! 1", "4 “and”"}});
        rows("data pn-counter\nA: increment(2) send m\nB: decrement(1)\nB: receive m",
             {{"A.value = 0 and B.value = -1", "possibly"}, {"A.value = 0 and B.value = 1", "never"}});
        rows("data or-set\nA: add(milk)\nB: add(eggs) send m\nA: receive m",
             {{"A.value.eggs and not B.value.eggs", "never"}, {"A.size = 2 and not B.value.milk", "definitely"}});
        rows("protocol ricart-agrawala\nprocess A\nprocess B\nA: request(50) at 100\nB: request(50) at 110",
             {{"count(inside) > 1", "never"}, {"B.inside and A.up", "definitely"}, {"all(clock = 0)", "definitely"}});
        rows(contentsOf(":/lessons/36-lamport-mutex.lightcone"), {{"A.inside and B.inside", "definitely"}});
    }
    static void conditionsReadLabelsValuesAndStates() {
        QFETCH(const QString, trace);
        QFETCH(const QString, condition);
        QFETCH(const QString, expected);
        const QString verdict = verdictOn(trace, condition);
        QCOMPARE(expected.front().isDigit() ? verdict.left(expected.size()) : verdict, expected);
    }

    static void theCommandCountsInFullAndRefusesPastItsLimit() {
        const auto run = [](const QString& trace, const QStringList& more) {
            const Ran ran = runProgram(QStringList{"lattice", "-", "--lang", "en"} + more, trace.toUtf8());
            return asText(ran.status) + ' ' + ran.out + ran.errors;
        };
        QCOMPARE(run(fanOut(2, 50), {"--format", "json"}),
                 "0 {\"cuts\":2602,\"linearisations\":100891344545564193334812497256}\n");
        QCOMPARE(run(lesson(), {}), "0 Consistent cuts: 13\nOrders (linearisations): 10\n");
        QCOMPARE(run(lesson(), {"--format", "json", "--condition", "x = 3 and y = 3"}),
                 R"(0 {"cuts":13,"linearisations":10,"possibly":true,"definitely":true,"witness":[3,3],)"
                 "\"avoiding\":null}\n");
        QVERIFY(run(lesson(), {"--condition", "x = 2 and y = 3"}).endsWith("\na1 a2 a3 b1 b2 b3 a4\n"));
        QCOMPARE(run(lesson(), {"--condition", "x ="}), "1 \"x =\":1:3: A value is missing beside “=”.\n");
        const QString refusal = run(fanOut(3, 300), {"--format", "json"});
        QVERIFY2(refusal.startsWith("1 ") && refusal.contains("20,000,000 steps") && !refusal.contains('{'),
                 qPrintable(refusal));
        QVERIFY(run(fanOut(3, 300), {"--format", "json", "--condition", "all(events = 9)"})
                    .startsWith(R"(0 {"cuts":27270902,"linearisations":null,"possibly":true,"definitely":false)"));
    }

    static void nodesNeverOverlapOrLeaveThePicture() {
        for (const QString& trace : {lesson(), cart, fanOut(2, 25), fanOut(4, 4), fanOut(9, 1), QString("process A")}) {
            const lattice::Graph graph = lattice::Graph::of(executionOf(trace), 1000).value_or(lattice::Graph());
            QVERIFY(graph.nodes().size() > 0);
            for (const QSizeF room : {QSizeF(280, 300), QSizeF(900, 700)}) {
                const LatticeLayout layout(graph, room);
                for (const auto& row : layout.rows) {
                    double edge = 0;
                    for (const LatticeLayout::NodeId node : row) {
                        QVERIFY(layout.rectOf(node).left() > edge);
                        QCOMPARE(layout.at(layout.places[node]), node);
                        edge = layout.rectOf(node).right();
                    }
                    QVERIFY(edge < layout.size.width());
                }
            }
        }
    }

    static void aNodeIsACutAndAPathAnOrder() {
        const Driver driver(lesson());
        driver.openPanel("Cut");
        QCOMPARE(driver.label("latticeCounts"), "Consistent cuts: 13\nOrders (linearisations): 10");
        auto& view = *driver.find<LatticeView>("lattice");
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, onCut(driver, view, {{2, 3}}));
        QCOMPARE(driver.label("formula"), "[2,3]");
        QCOMPARE(driver.label("latticeOrder"), "a1 b1 a2 b2 b3 | a3 a4");
        QCOMPARE(driver.label("holdings").simplified(), "A: x = 2 B: y = 3");

        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, onCut(driver, view, {{0, 1}}));
        QTest::mouseMove(view.viewport(), onCut(driver, view, {{3, 1}}));
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, onCut(driver, view, {{3, 1}}));
        QCOMPARE(driver.label("latticeOrder"), "b1 a1 a2 a3 | b2 b3 a4");

        driver.press({Qt::Key_Home, Qt::Key_Down, Qt::Key_Left, Qt::Key_Down, Qt::Key_Left, Qt::Key_Left});
        QCOMPARE(driver.label("formula") + driver.label("latticeOrder"), "[2,0]a1 a2 | b1 a3 b2 b3 a4");

        driver.enter("counts", "3 2");
        QCOMPARE(view.accessibleDescription().section('\n', 0, 0), "[3,2]");
        driver.enter("counts", "1 2");
        QCOMPARE(view.accessibleDescription(), "");

        driver.choose(driver.onEvent("a3"), "Delete");
        QCOMPARE(driver.label("latticeCounts"), "Consistent cuts: 9\nOrders (linearisations): 3");
    }

    static void aConditionShowsItsWitnessAndPlaysAnOrderThatAvoidsIt() {
        const Driver driver(lesson());
        driver.openPanel("Cut");
        driver.enter("condition", "x = 2 and");
        QCOMPARE(driver.label("conditionNote"), "Column 7: A value is missing beside “and”.");
        driver.enter("condition", "x = 2 and y = 1");
        QCOMPARE(driver.label("detection").simplified(), "Possibly: yes · Definitely: no");
        QCOMPARE(std::ranges::count(sessionOf(driver).answer().holds, true), 1);
        driver.clickWidget("showWitness");
        QCOMPARE(driver.label("formula"), "[2,1]");
        driver.clickWidget("playAvoiding");
        QCOMPARE(driver.label("latticeOrder"), "| a1 a2 a3 b1 b2 b3 a4");
        QTRY_COMPARE(driver.label("formula"), "[1,0]");
        driver.clickWidget("playOrder");
        QVERIFY(!sessionOf(driver).isPlaying());

        driver.clickWidget("enlargeLattice");
        auto& large = *driver.find<LatticeView>("largeLattice");
        QVERIFY(QTest::qWaitForWindowExposed(large.window()));
        QTest::mouseClick(large.viewport(), Qt::LeftButton, {}, onCut(driver, large, {{3, 3}}));
        QCOMPARE(driver.label("formula"), "[3,3]");
        driver.openPanel("Relation");
        QTRY_VERIFY(driver.window.findChild<LatticeView*>("largeLattice") == nullptr);
    }

    static void aLargeRunIsCountedAndSearchedButNotDrawn() {
        const Driver driver(fanOut(2, 50));
        driver.openPanel("Cut");
        QVERIFY(!driver.find<LatticeView>("lattice")->isVisible());
        QVERIFY(driver.label("latticeLimit").contains("up to 1,000 cuts"));
        QTRY_COMPARE(driver.label("latticeCounts"), "Consistent cuts: 2,602\nOrders (linearisations): 1.00… × 10²⁹");
        driver.enter("condition", "P0.events - P1.events = 51");
        QTRY_COMPARE(driver.label("detection").simplified(), "Possibly: yes · Definitely: no");
        driver.clickWidget("showWitness");
        QCOMPARE(driver.label("formula"), "[51,0]");
    }
};

LIGHTCONE_SUITE(CutLatticeTest)

} // namespace lightcone::testing

#include "cut_lattice_test.moc"
