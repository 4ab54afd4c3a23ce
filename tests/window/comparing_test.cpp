#include "diagram/draw/shapes.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/common/appearance.h"
#include "window/comparing/diff_table.h"
#include "window/comparing/diff_window.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

namespace lightcone::testing {

/// Works the comparison that a main window has opened.
class DiffDriver {
public:
    explicit DiffDriver(Driver& driver) : window_(driver.find<DiffWindow>("diffWindow")) {
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window_));
        settle();
    }

    template <class Widget>
    [[nodiscard]] Widget* find(const char* name) const {
        return window_->findChild<Widget*>(name);
    }
    [[nodiscard]] DiffTable& table() const { return *find<DiffTable>("diffTable"); }
    [[nodiscard]] QString label(const char* name) const { return find<QLabel>(name)->text().remove(u'\u200B'); }
    void settle() const {
        QVERIFY(QTest::qWaitFor([this] { return !window_->session().isBusy(); }));
    }
    void click(const char* name) const {
        auto* button = find<QAbstractButton>(name);
        QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
        settle();
    }
    void enter(const char* name, const QString& text) const {
        auto* field = find<QWidget>(name);
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(field, Qt::Key_Delete);
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        settle();
    }
    void doubleClick(int line, int column) const {
        const QPoint at = table().visualRect(table().rows().index(line, column)).center();
        QTest::mouseClick(table().viewport(), Qt::LeftButton, {}, at);
        QTest::mouseDClick(table().viewport(), Qt::LeftButton, {}, at);
    }

    /// "a1 ask | a1 ask"
    [[nodiscard]] QString line(int index) const {
        const auto cell = [&](int column) { return table().rows().index(index, column).data().toString(); };
        return QStringList{cell(1), cell(2), "|", cell(4), cell(5)}.join(' ').simplified();
    }
    [[nodiscard]] QString current() const { return line(table().currentIndex().row()); }
    [[nodiscard]] bool isCurrentInView() const {
        return table().viewport()->rect().intersects(table().visualRect(table().currentIndex()));
    }

private:
    DiffWindow* window_;
};

class ComparingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] QString file(const QString& name, QByteArray text) const {
        putFile(folder_.filePath(name), text.replace('\'', '"'));
        return folder_.filePath(name);
    }

    static QByteArray logOf(const QStringList& labels) {
        QString text;
        for (int count = 1; const QString& label : labels) {
            text += fill("a {'a':%1}\n%2\n", count++, label);
        }
        return text.toUtf8();
    }

    static DiffDriver compare(Driver& driver, const QString& first, const Source& second) {
        driver.window.open(second);
        driver.activate();
        const Answers answers({choosingFile(first)});
        driver.press({Qt::CTRL | Qt::SHIFT | Qt::Key_D});
        return DiffDriver(driver);
    }

    /// Of 300 steps, the second run changes one and lacks another.
    DiffDriver compareLongRuns(Driver& driver) const {
        QStringList steps;
        for (int step = 1; step <= 300; ++step) {
            steps << "step " + asText(step);
        }
        const QString good = file("good.log", logOf(steps));
        steps[99] = "stall 100";
        steps.removeAt(199);
        return compare(driver, good, {.paths = {file("bad.log", logOf(steps))}});
    }

private slots:
    void itOpensOnTheFirstDifferenceAndStepsThroughTheRest() {
        Driver driver;
        const DiffDriver diff = compareLongRuns(driver);
        QCOMPARE(diff.label("diffSummary"), "Events only in the first: 2. Only in the second: 1. In both: 298.");
        QCOMPARE(diff.current(), "− a100 step 100 | + a100 stall 100");
        QVERIFY(diff.isCurrentInView());
        QVERIFY(diff.find<QPlainTextEdit>("secondDetails")->toPlainText().contains("bad.log:199"));
        QVERIFY(!diff.find<QWidget>("previousDifference")->isEnabled());
        QTest::keyClick(&diff.table(), Qt::Key_F3);
        QCOMPARE(diff.current(), "− a200 step 200 |");
        QCOMPARE(diff.label("diffPlace"), "2 / 2");
        QVERIFY(diff.isCurrentInView() && !diff.find<QWidget>("nextDifference")->isEnabled());
        QTest::keyClick(&diff.table(), Qt::Key_Down);
        QCOMPARE(diff.current(), "a201 step 201 | a200 step 201");
        diff.click("previousDifference");
        QCOMPARE(diff.current(), "− a200 step 200 |");
        diff.click("firstDifference");
        QCOMPARE(diff.label("diffPlace"), "1 / 2");
        auto* map = diff.find<QWidget>("diffMap");
        QTest::mouseClick(map, Qt::LeftButton, {}, QPoint(5, map->height() * 2 / 3));
        QCOMPARE(diff.label("diffPlace"), "2 / 2");
        diff.click("swapRuns");
        QCOMPARE(diff.current(), "− a100 stall 100 | + a100 step 100");
        QCOMPARE(diff.label("firstName"), "− bad.log");
    }

    void whatAgreesFoldsAwayAndARecordLeadsToItsRun() {
        Driver driver;
        const DiffDriver diff = compareLongRuns(driver);
        diff.click("onlyDifferences");
        QCOMPARE(diff.table().rows().lineCount(), 13);
        QCOMPARE(diff.line(0), "Rows that agree: 97 | Rows that agree: 97");
        QCOMPARE(diff.current(), "− a100 step 100 | + a100 stall 100");
        diff.doubleClick(6, 2);
        QCOMPARE(diff.current(), "a103 step 103 | a103 step 103");
        QCOMPARE(diff.table().rows().lineCount(), 300);
        diff.doubleClick(99, 5);
        QCOMPARE(driver.state().analysis().nameOf(driver.state().selection().focused<EventId>()), "a100");

        diff.doubleClick(101, 2);
        QTRY_VERIFY(QApplication::activeWindow() != &driver.window &&
                    qobject_cast<MainWindow*>(QApplication::activeWindow()) != nullptr);
        const std::unique_ptr<MainWindow> other(qobject_cast<MainWindow*>(QApplication::activeWindow()));
        QCOMPARE(other->document().name(), "good.log");
        QCOMPARE(other->state().analysis().nameOf(other->state().selection().focused<EventId>()), "a102");
    }

    void whatAlwaysDiffersCanBeIgnored() {
        Driver driver;
        const DiffDriver diff = compare(driver, file("1.log", logOf({"get 7", "id 0x1f", "as ann"})),
                                        {.paths = {file("2.log", logOf({"get 8", "id 0xab", "as bob"}))}});
        QVERIFY(diff.label("diffSummary").endsWith("In both: 0."));
        diff.click("ignoreIds");
        QVERIFY(diff.label("diffSummary").endsWith("In both: 1."));
        diff.click("ignoreNumbers");
        QCOMPARE(diff.current(), "− a3 as ann | + a3 as bob");
        diff.enter("ignorePattern", "as (");
        QVERIFY(diff.label("diffFault").contains("parenthesis"));
        QCOMPARE(diff.table().rows().lineCount(), 0);
        diff.enter("ignorePattern", "as .*");
        QCOMPARE(diff.label("diffSummary"), "No difference. Events in both: 3.");
        QVERIFY(diff.label("diffFault").isEmpty() && !diff.find<QWidget>("firstDifference")->isEnabled());
    }

    void theOddExecutionIsSetAgainstAUsualOne() {
        QByteArray log;
        for (int run = 1; run <= 6; ++run) {
            log += "=== " + QByteArray::number(run) + " ===\n" +
                   logOf({"get", run == 4 ? "retry" : "got " + asText(run % 2)});
        }
        Driver driver;
        driver.window.open({.paths = {file("runs.log", log)}});
        driver.activate();
        driver.openPanel("Import");
        driver.clickWidget("compareExecutionsButton");
        const DiffDriver diff(driver);
        QCOMPARE(diff.label("groupSummary"), "Executions: 6. Shapes: 3.");
        QCOMPARE(diff.current(), "− a2 got 1 | + a2 retry");
        QCOMPARE(diff.find<QSpinBox>("secondRun")->value(), 4);
        auto* groups = diff.find<QTableView>("groups");
        QTest::mouseClick(groups->viewport(), Qt::LeftButton, {},
                          groups->visualRect(groups->model()->index(1, 0)).center());
        diff.settle();
        QCOMPARE(diff.current(), "− a2 got 1 | + a2 got 0");
        diff.enter("firstRun", "4");
        QCOMPARE(diff.current(), "− a2 retry | + a2 got 0");
        diff.click("ignoreNumbers");
        QCOMPARE(diff.label("groupSummary"), "Executions: 6. Shapes: 2.");
        QCOMPARE(diff.current(), "− a2 got 1 | + a2 retry");
    }

    static void editsAreComparedAsTheyAreMade() {
        Driver driver("A -> B\nB: \"done\"\n");
        driver.use("compareEdits");
        const DiffDriver diff(driver);
        QCOMPARE(diff.label("diffSummary"), "No difference. Events in both: 3.");
        driver.activate();
        driver.click(driver.onEvent("b2"));
        driver.press({Qt::Key_Delete});
        diff.settle();
        QCOMPARE(diff.current(), "− b2 done |");
        driver.editor().undo();
        diff.settle();
        QCOMPARE(diff.label("diffSummary"), "No difference. Events in both: 3.");
        driver.window.open({.paths = {"other.lightcone"}, .text = "A -> B"});
        diff.settle();
        diff.doubleClick(0, 2);
        QVERIFY(!driver.state().selection().focused<EventId>());
        QCOMPARE(diff.label("diffSummary"), "No difference. Events in both: 3.");
    }

    void twoSchedulesOfAProtocolPartAtTheLostVote() {
        const QByteArray scenario = "protocol two-phase-commit\nprocess A\nprocess B\nprocess C\nA: begin() at 100\n";
        Driver driver;
        const DiffDriver diff = compare(driver, file("usual.lightcone", scenario),
                                        {.paths = {file("lossy.lightcone", scenario + "packet C -> A 1 lost\n")}});
        QVERIFY2(diff.current().startsWith("− a3 decide(commit) ← C yes"), qPrintable(diff.current()));
        QTest::keyClick(&diff.table(), Qt::Key_Home);
        QTest::keyClick(&diff.table(), Qt::Key_Return);
        QCOMPARE(driver.state().analysis().nameOf(driver.state().selection().focused<EventId>()), "a1");
    }

    void anArrowBowsRoundAnEventInItsWay() {
        Driver driver;
        const QString log = file("cast.log", "a {'a':1}\nx\nb {'a':1,'b':1}\ny\nc {'a':1,'c':1}\nz\n");
        const Scene scene = compare(driver, log, {.paths = {log}}).table().scene(diff::Side::First);
        const Box& middle = std::get<Box>(scene.items.at(scene.items.size() - 2));
        const auto entersIt = [&](const Item& item) {
            const auto* path = std::get_if<Path>(&item);
            return path != nullptr && path->points.boundingRect().width() > 0 &&
                   shapes::distance(middle.rect.center(), path->points) < middle.radius;
        };
        QVERIFY(std::ranges::none_of(scene.items, entersIt));
    }

    void anArrowThatOnlyOneRunHasTakesItsColour() {
        Driver driver;
        const DiffDriver diff = compare(driver, file("talk.log", "a {'a':1}\nx\nb {'a':1,'b':1}\ny\n"),
                                        {.paths = {file("mute.log", "a {'a':1}\nx\nb {'b':1}\ny\n")}});
        const auto hasOwnArrow = [&](diff::Side side) {
            return std::ranges::any_of(diff.table().scene(side).items, [&](const Item& item) {
                const auto* path = std::get_if<Path>(&item);
                return path != nullptr && path->stroke.colour == colourOf(side, currentTheme());
            });
        };
        QVERIFY(hasOwnArrow(diff::Side::First) && !hasOwnArrow(diff::Side::Second));
        QVERIFY(diff.label("diffSummary").startsWith("No difference"));
        diff.click("countActions");
        QVERIFY(diff.label("diffSummary").endsWith("In both: 0."));
    }

    void theOtherLogIsReadByTheSamePatternAndABadOneLosesNothing() {
        Driver driver;
        const DiffDriver diff = compare(driver, file("1.txt", "a|m||ask\nb||m|yes\n"),
                                        {.paths = {file("2.txt", "a|m||ask\nb||m|no\n")},
                                         .pattern = R"((?<host>\w)\|(?<send>\w*)\|(?<receive>\w*)\|(?<event>.*))"});
        QCOMPARE(diff.current(), "− b1 yes | + b1 no");
        const Answers answers({choosingFile(file("bad.lightcone", "A: \"x\"\nA -> -> B\n"))});
        diff.find<QWidget>("openFirst")->findChild<QAction*>("comparedFile")->trigger();
        diff.settle();
        QVERIFY2(diff.label("diffFault").contains("bad.lightcone:2:"), qPrintable(diff.label("diffFault")));
        QCOMPARE(diff.current(), "− b1 yes | + b1 no");
    }

    static void onlyTheWordsThatDifferAreStressed() {
        const auto stressed = [](diff::Noise noise) {
            QString text;
            for (const LabelPiece& piece : piecesAgainst("put k=old in 12.5 ms 写入", "put k=new in 3 s 写出", noise)) {
                text += piece.isChanged ? '[' + piece.words + ']' : piece.words;
            }
            return text;
        };
        QCOMPARE(stressed({}), "put k=[old] in [12.5 ms] 写[入]");
        QCOMPARE(stressed({.times = true}), "put k=[old] in 12.5 ms 写[入]");
    }
};

LIGHTCONE_SUITE(ComparingTest)

} // namespace lightcone::testing

#include "comparing_test.moc"
