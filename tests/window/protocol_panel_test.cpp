#include "language/language.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/common/appearance.h"
#include "window/protocol/logs_view.h"
#include "window/teaching/presentation.h"
#include "window/text/source_editor.h"

#include <lightcone/protocol/enactment.h>

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabWidget>
#include <QTextBlock>
#include <QTextDocumentFragment>

namespace lightcone::testing {

class ProtocolPanelTest : public QObject {
    Q_OBJECT

    static inline const QString askers = "protocol ricart-agrawala\nprocess A\nprocess B\n"
                                         "A: request(300) at 100\nB: request(300) at 120\n";
    static inline const QString overtaken =
        "protocol basic-multicast\nprocess A\nprocess B\n"
        "A: multicast(x) at 100\nA: multicast(y) at 200\npacket A -> B 1 takes 400\n";
    static inline const QString raft = "protocol raft\nprocess A\nprocess B\nprocess C\nA: timeout() at 100\n"
                                       "A: propose(x) at 400\nuntil 700\n";
    /// Far too many schedules to finish.
    static inline const QString crowd =
        "protocol lamport-mutex\nprocess A\nprocess B\nprocess C\nprocess D\nprocess E\n"
        "process F\nA: request(9)\nB: request(9)\nC: request(9)\nD: request(9)\n"
        "E: request(9)\nF: request(9)\n";

    static const protocol::Enactment& runIn(const ViewDriver& driver) { return *driver.document().trace().enactment(); }

    /// The text of rich labels, with a bar between two labels.
    static QString plain(const Driver& driver, const char* name) {
        QStringList texts;
        for (const QString& html : driver.label(name).split('\n')) {
            texts << QTextDocumentFragment::fromHtml(html).toPlainText().simplified();
        }
        return texts.join(" | ");
    }

    /// The names of the events that have a ring in the colour of danger.
    static QString ringed(const ViewDriver& driver) {
        QStringList names;
        const Scene scene = driver.view().scene();
        const Layout& layout = *driver.state().layout();
        for (const EventId event : layout.analysis->timeline().events()) {
            const QPointF centre = driver.view().visible().projection.map(layout.centre(event));
            if (std::ranges::any_of(scene.items, [&](const Item& item) {
                    const auto* box = std::get_if<Box>(&item);
                    return box != nullptr && box->stroke.colour == currentTheme().danger &&
                           box->rect.center() == centre && driver.view().visible().rect.contains(centre);
                })) {
                names << layout.analysis->nameOf(event);
            }
        }
        return names.join(' ');
    }

    static SourceEditor* editCopy(const Driver& driver) {
        driver.clickWidget("showScript");
        driver.clickWidget("copyScript");
        return driver.find<SourceEditor>("scriptText");
    }

    static void typeOver(SourceEditor* editor, const QString& old, const QString& typed) {
        editor->moveCursor(QTextCursor::Start);
        QVERIFY(editor->find(old));
        QTest::keyClicks(editor, typed);
    }

    static bool settles(const Driver& driver) {
        return QTest::qWaitFor([&] { return !driver.label("scriptError").startsWith("Running"); }, 120'000);
    }

    static bool searchEnds(const Driver& driver) {
        return QTest::qWaitFor([&] { return driver.find<QPushButton>("findFailure")->text() != "Cancel"; }, 120'000);
    }

private slots:
    static void onlyAScenarioHasTheTab() {
        const Driver driver;
        const auto* tabs = driver.find<QTabWidget>("panels");
        QVERIFY(!tabs->isTabVisible(tabs->count() - 1));
        QVERIFY(!driver.find<QAction>("script")->isVisible());
        driver.editor().load(readingOf(askers));
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "Protocol");
        driver.clickWidget("showScript");
        QVERIFY(driver.find<QWidget>("scriptText")->isVisible());
        driver.editor().load(readingOf(cart));
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "Relation");
        QVERIFY(!driver.find<QWidget>("scriptText")->isVisible());
    }

    static void everyPropertyHasAMeaning() {
        const Driver driver;
        for (const char* name : {"isis", "chandy-lamport", "token-ring", "bully", "two-phase-commit", "paxos"}) {
            driver.editor().load(readingOf(fill("protocol %1\nprocess A\nprocess B\nuntil 10", QString(name))));
            QCOMPARE(driver.label("meaning").split('\n', Qt::SkipEmptyParts).size(),
                     std::ssize(runIn(driver).run.verdicts));
        }
    }

    static void aBrokenPropertyLightsItsEvents() {
        const Driver driver(overtaken);
        QCOMPARE(driver.label("standing"),
                 "✓ once: holds\n✗ fifo: broken\n✗ causal: broken\n✗ total: broken\n✓ all-delivered: holds");
        driver.clickWidget("once");
        QCOMPARE(driver.label("breach"), "");
        driver.view().zoomBy(3);
        driver.view().panBy({5000, 0});
        driver.clickWidget("fifo");
        QCOMPARE(driver.label("breach"), "B delivers y without x, which A had before it multicast y.");
        QCOMPARE(ringed(driver), "a1 a2 b1");
        driver.clickWidget("fifoChannels");
        QVERIFY(!driver.label("standing").contains("broken"));
        QCOMPARE(ringed(driver), "");
        driver.use("undo");
        QVERIFY(!driver.find<QCheckBox>("fifoChannels")->isChecked());
        QVERIFY(!driver.label("breach").isEmpty());
        driver.view().setFocus();
        driver.press({Qt::Key_Escape});
        QCOMPARE(ringed(driver), "");
    }

    static void aRunCutShortSaysSo() {
        const Driver driver(askers + "until 250");
        QCOMPARE(driver.label("standing"), "✓ exclusion: holds\n? all-served: not judged");
        QCOMPARE(driver.label("promise"), "promised\npromised");
        QCOMPARE(driver.label("runEnding"), "The run is cut short at 250 ms, with more still to happen.");
    }

    static void aFlawIsASwitch() {
        const Driver driver(raft);
        driver.clickWidget("flaw:any-log-wins");
        QCOMPARE(runIn(driver).scenario.flaws, std::set<std::string>{"any-log-wins"});
        driver.clickWidget("flaw:any-log-wins");
        QVERIFY(runIn(driver).scenario.flaws.empty());
    }

    static void stateFollowsThePickAndTheWalkthrough() {
        const Driver driver(askers);
        QCOMPARE(plain(driver, "memory"), "A state clock = 1, deferred = {} | B state clock = 1, deferred = {}");
        driver.click(driver.onEvent("a2"));
        QCOMPARE(driver.label("moment"), "At 220 ms: A receives request from B.");
        QCOMPARE(plain(driver, "memory"), "A state asked = 1, clock = 1, deferred = {} → {[2] = true}, missing = 1 | "
                                          "B state asked = 1, clock = 1, deferred = {}, missing = 1");
        driver.clickWidget("showScript");
        QStringList marked;
        for (const auto& mark : driver.find<SourceEditor>("scriptText")->extraSelections()) {
            marked << mark.cursor.selectedText().trimmed();
        }
        QVERIFY(marked.contains("state.deferred[from] = true"));
        QVERIFY(!marked.contains("send(from, \"reply\")"));
        QVERIFY(driver.label("linesRun").startsWith("Lines that ran: "));

        driver.use("next");
        driver.use("next");
        QCOMPARE(driver.narration(), "A gets the input request(300). Sends request to B.");
        QCOMPARE(plain(driver, "memory"), "A state asked = nil → 1, clock = 0 → 1, deferred = {}, missing = nil → 1 | "
                                          "B state clock = 0, deferred = {}");
        QCOMPARE(driver.label("standing"), "✓ exclusion: holds so far\n? all-served: not judged");
    }

    static void aMessageTellsItsFate_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("fate");
        QTest::newRow("arrives") << "" << "It arrives at 200 ms.";
        QTest::newRow("twice") << "packet A -> B 1 takes 90 takes 300"
                               << "It is duplicated, and arrives at 190 and 400 ms.";
        QTest::newRow("lost") << "packet A -> B 1 lost" << "It is lost.";
        QTest::newRow("partition") << "partition A from 0 to 110" << "It is lost to a partition.";
        QTest::newRow("down") << "B: crash() at 150" << "It arrives while its receiver is down, and is lost.";
        QTest::newRow("underway") << "until 150" << "It is still on its way when the run stops.";
    }

    static void aMessageTellsItsFate() {
        QFETCH(const QString, line);
        QFETCH(const QString, fate);
        const Driver driver(askers + line);
        const auto& arrows = driver.state().layout()->arrows;
        const auto arrow = std::ranges::find(arrows, MessageId(0), &Arrow::message);
        driver.click(driver.view().pixelOf(arrow->at(0.3)).toPoint());
        QCOMPARE(plain(driver, "packet"), "request, message 1 from A to B {stamp = 1} It is sent at 100 ms. " + fate);
    }

    static void presentShowsLogsAsTheyGrow() {
        const Driver driver(raft);
        const QString atEnd = "A: [1 x ✓]\nB: [1 x]\nC: [1 x]";
        QCOMPARE(driver.find<LogsView>("logs")->accessibleDescription(), atEnd);
        driver.use("present");
        auto* present = driver.window.findChild<Presentation*>();
        const ViewDriver slide = viewIn(present);
        QVERIFY(slide.find<LogsView>("logs")->isVisible());
        QCOMPARE(slide.find<LogsView>("logs")->accessibleDescription(), "A:\nB:\nC:");
        slide.press({Qt::Key_End});
        QCOMPARE(slide.find<LogsView>("logs")->accessibleDescription(), atEnd);
    }

    static void presentShowsAPropertyAsItBreaks() {
        const Driver driver(overtaken);
        Appearance::instance().prefer({.isStill = true});
        driver.use("present");
        const ViewDriver slide = viewIn(driver.window.findChild<Presentation*>());
        slide.press({Qt::Key_Space, Qt::Key_Space});
        QCOMPARE(slide.label("broken"), "");
        slide.press({Qt::Key_Space});
        QVERIFY(slide.label("broken").startsWith("✗ fifo: broken"));
        QVERIFY(slide.narration().contains("B delivers y without x"));
        QCOMPARE(ringed(slide), "a1 a2 b1");
        QVERIFY(!slide.find<LogsView>("logs")->isVisible());
    }

    static void aCopyIsBrokenAndTheSearchFindsIt() {
        const Driver driver(QString(askers).replace("at 120", "at 900"));
        driver.clickWidget("findFailure");
        QVERIFY(searchEnds(driver));
        QVERIFY(driver.label("coverage").contains("exclusion"));
        QVERIFY(!driver.document().undoable());

        driver.clickWidget("showScript");
        auto* script = driver.find<SourceEditor>("scriptText");
        const QString original = script->text();
        QTest::keyClicks(script, "x");
        QCOMPARE(script->text(), original);
        driver.clickWidget("copyScript");
        typeOver(script, "me < from", "false");
        QVERIFY(settles(driver));
        QCOMPARE(driver.label("searchVerdict"), "");
        QVERIFY(!runIn(driver).run.breaks("exclusion"));
        const protocol::Scenario own = runIn(driver).scenario;

        driver.clickWidget("findFailure");
        QVERIFY(searchEnds(driver));
        QVERIFY(runIn(driver).run.breaks("exclusion"));
        QVERIFY(driver.label("breach").endsWith("is still inside."));
        QCOMPARE(ringed(driver).split(' ').size(), 2);
        driver.use("undo");
        QVERIFY(runIn(driver).scenario == own);
        QCOMPARE(driver.label("searchVerdict"), "");
    }

    static void boundsAndPropertiesReachTheSearch() {
        const Driver driver(askers);
        driver.clickWidget("bounds");
        QTest::keyClick(driver.find<QSpinBox>("losses"), Qt::Key_Up);
        driver.clickWidget("sought:all-served");
        driver.clickWidget("findFailure");
        QVERIFY(searchEnds(driver));
        QVERIFY(!driver.document().undoable());
        driver.clickWidget("sought:exclusion");
        QVERIFY(!driver.find<QPushButton>("findFailure")->isEnabled());
        driver.clickWidget("sought:all-served");
        driver.clickWidget("findFailure");
        QVERIFY(searchEnds(driver));
        QVERIFY(runIn(driver).run.breaks("all-served"));
    }

    static void aSearchIsCancelledEditedUnderAndClosed() {
        const Driver driver(crowd);
        driver.clickWidget("findFailure");
        QCOMPARE(driver.label("searchVerdict"), "Searching...");
        driver.clickWidget("findFailure");
        QVERIFY(searchEnds(driver));
        QVERIFY(driver.label("searchVerdict").contains("cancelled"));
        driver.clickWidget("findFailure");
        driver.clickWidget("fifoChannels");
        QCOMPARE(driver.label("coverage"), "The search was stopped, since the scenario changed.");
        driver.use("undo");
        driver.clickWidget("findFailure");
        QVERIFY(driver.find<QWidget>("searchProgress")->isVisible());
    }

    static void anErrorIsUnderlinedAndTheLastRunStays() {
        const Driver driver(askers);
        SourceEditor* script = editCopy(driver);
        const std::size_t steps = runIn(driver).run.steps.size();
        typeOver(script, "math.max", "math.most");
        QVERIFY(settles(driver));
        const int line = script->textCursor().blockNumber() + 1;
        QVERIFY(driver.label("scriptError").startsWith(fill("Line %1: ", line)));
        QCOMPARE(script->extraSelections().constLast().cursor.selectedText(),
                 "state.clock = math.most(state.clock, body.stamp)");
        QCOMPARE(runIn(driver).run.steps.size(), steps);
        QCOMPARE(driver.label("runEnding"), "This is the last run that had no error.");
        driver.clickWidget("findFailure");
        QCOMPARE(driver.label("searchVerdict"), "");
        typeOver(script, "math.most", "math.max");
        QVERIFY(settles(driver));
        QCOMPARE(driver.label("scriptError"), "");
    }

    static void typingGoesOnWhileAWildScriptRuns() {
        const Driver driver(askers);
        SourceEditor* script = editCopy(driver);
        typeOver(script, "state.clock = 0", "while true do end -- typed on");
        QVERIFY(driver.document().script()->text.contains("-- typed on"));
        QVERIFY(settles(driver));
        QVERIFY(driver.label("scriptError").startsWith("Line "));
        QVERIFY(!runIn(driver).script.text.contains("while true"));
    }

    static void endlessMessagesAreAnErrorAndOneStepOfUndo() {
        const Driver driver(askers);
        SourceEditor* script = editCopy(driver);
        const QString original = script->text();
        script->moveCursor(QTextCursor::End);
        QGuiApplication::clipboard()->setText("function receive.reply() broadcast('reply') broadcast('reply') end");
        QTest::keySequence(script, QKeySequence::Paste);
        QVERIFY(settles(driver));
        QVERIFY(driver.label("scriptError").startsWith("The run was stopped after 50000 steps and messages."));
        driver.use("undo");
        QCOMPARE(script->text(), original);
        QCOMPARE(driver.label("scriptError"), "");
    }

    static void luaIsColouredAcrossLines() {
        const Driver driver(askers);
        SourceEditor* script = editCopy(driver);
        const auto colourOfLine = [&](int line) {
            return script->document()
                ->findBlockByNumber(line)
                .layout()
                ->formats()
                .constFirst()
                .format.foreground()
                .color();
        };
        QCOMPARE(colourOfLine(5), currentTheme().before);
        script->moveCursor(QTextCursor::Start);
        QTest::keyClicks(script, "--[=[ ]] ");
        QCOMPARE(colourOfLine(5), currentTheme().muted);
    }

    static void itFitsASmallScreenInEveryLanguage() {
        Driver driver(raft);
        driver.clickWidget("bounds");
        driver.clickWidget("showScript");
        for (const Language& language : languages()) {
            useLanguage(language);
            driver.window.resize(1024, 768);
            QApplication::processEvents();
            QApplication::processEvents();
            QCOMPARE(driver.window.size(), QSize(1024, 768));
            const auto* page = qobject_cast<QScrollArea*>(driver.find<QTabWidget>("panels")->currentWidget());
            QCOMPARE(page->horizontalScrollBar()->maximum(), 0);
        }
    }
};

LIGHTCONE_SUITE(ProtocolPanelTest)

} // namespace lightcone::testing

#include "protocol_panel_test.moc"
