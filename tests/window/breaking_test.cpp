#include "script/scripts.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/common/appearance.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>

namespace lightcone::testing {

class BreakingTest : public QObject {
    Q_OBJECT

    // A enters at 300 and leaves at 500. B's events: A's request at 200, C's at 240.
    static inline const QString mutex =
        "lightcone 1\nprotocol ricart-agrawala  # the one to break\n"
        "process A\nprocess B\nprocess C\n\n"
        "# two at once\nA: first request(200) at 100  # early\nC: request(200) at 140\n";
    static inline const QString raft = "lightcone 1\nprotocol raft\nprocess A\nprocess B\nprocess C\nuntil 1250\n";

    static QString textOf(const ViewDriver& driver) { return driver.document().listing()->text; }
    static const protocol::Enactment& runOf(const ViewDriver& driver) {
        return *driver.state().analysis().trace().enactment();
    }

    static QPoint atTime(const ViewDriver& driver, std::size_t lane, Millis time) {
        return driver.onLane(lane, driver.state().committed()->axis->at(time).enter);
    }

    static QPoint onArrow(const ViewDriver& driver, protocol::PacketKey key, double fraction = 0.75) {
        const auto& packets = runOf(driver).run.packets;
        const MessageId message(std::ranges::find(packets, key, &protocol::Packet::key) - packets.begin());
        return driver.view()
            .pixelOf(std::ranges::find(driver.state().layout()->arrows, message, &Arrow::message)->at(fraction))
            .toPoint();
    }

    static QPoint onStep(const ViewDriver& driver, std::size_t lane, const std::string& name) {
        const auto& steps = runOf(driver).run.steps;
        const auto found = std::ranges::find_if(
            steps, [&](const protocol::Step& step) { return step.process == lane && step.stimulus.name == name; });
        return driver.onEvent(driver.state().analysis().names().of(runOf(driver).events[found - steps.begin()]));
    }

    static void pick(const QString& text) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        const QList<QAction*> actions = menu->actions();
        const auto found =
            std::ranges::find_if(actions, [&](const QAction* action) { return action->text().contains(text); });
        QVERIFY2(found != actions.end(), qUtf8Printable(text));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
        QApplication::processEvents();
    }

    static QPoint onBackground(const ViewDriver& driver) {
        return driver.view().viewport()->rect().bottomRight() - QPoint(30, 30);
    }

    static constexpr protocol::PacketKey aToB{.channel = {.from = 0, .to = 1}, .number = 1};

private slots:
    static void aClickGivesAnInputAsOneLineAndOneStep() {
        const Driver driver(mutex);
        driver.click(atTime(driver, 1, 600));
        pick("request(200)");
        QCOMPARE(textOf(driver), mutex + "B: request(200) at 600\n");
        QCOMPARE(runOf(driver).stepOf(driver.state().selection().focused<EventId>()).line, 2);
        driver.use("undo");
        QCOMPARE(textOf(driver), mutex);
        QVERIFY(!driver.window.isWindowModified());
    }

    static void anInputIsMovedChangedLabelledAndDeleted() {
        Driver driver(mutex);
        driver.drag({driver.onEvent("first"), atTime(driver, 0, 200), atTime(driver, 0, 50)});
        QVERIFY(textOf(driver).contains("# two at once\nA: first request(200) at 50  # early\n"));
        const Answers answers({[](QWidget& dialog) {
            typing({"soon"})(dialog);
            QVERIFY(dialog.isVisible());
            typing({"70"})(dialog);
        }});
        driver.press({Qt::SHIFT | Qt::Key_E});
        QVERIFY(answers.allGiven());
        driver.activate();
        driver.press({Qt::Key_F2});
        QCOMPARE(driver.find<QLineEdit>("label")->text(), "");
        driver.enter("label", "prints");
        QVERIFY(textOf(driver).contains("A: first \"prints\" request(70) at 50  # early\n"));
        driver.press({Qt::Key_Delete});
        QVERIFY(textOf(driver).endsWith("# two at once\n# early\nC: request(200) at 140\n"));
    }

    static void anArrowIsDelayedUnderThePointerAndKeepsTheSelection() {
        const Driver driver(mutex);
        const QPoint late = atTime(driver, 1, 440);
        driver.hold({driver.onEvent("b1"), late});
        QCOMPARE(runOf(driver).scenario.packets.at(aToB), std::vector<Millis>{340});
        QCOMPARE(textOf(driver), mutex);
        driver.release(late);
        QCOMPARE(textOf(driver), mutex + "packet A -> B 1 takes 340\n");
        QCOMPARE(driver.state().analysis().names().of(driver.state().selection().focused<EventId>()), "b2");
        driver.choose(driver.onEvent("b2"), "Restore its usual timing");
        QCOMPARE(textOf(driver), mutex);
    }

    static void aCancelledDragLeavesThePicksAlone() {
        const Driver driver(mutex);
        driver.click(driver.onEvent("a3"));
        const std::vector<EventId> picked = driver.state().selection().picked;
        driver.hold({driver.onEvent("b1"), onBackground(driver)});
        QVERIFY(driver.state().isPreviewing());
        driver.press({Qt::Key_Escape});
        driver.release(onBackground(driver));
        QCOMPARE(driver.state().selection().picked, picked);
        QCOMPARE(textOf(driver), mutex);
    }

    static void aMessageIsLostInOpenSpaceAndDraggedBack() {
        const Driver driver(mutex);
        driver.drag({driver.onEvent("b1"), onBackground(driver)});
        QCOMPARE(textOf(driver), mutex + "packet A -> B 1 lost\n");
        QVERIFY(runOf(driver).run.breaks("all-served"));
        driver.drag({onArrow(driver, aToB, 0.9), atTime(driver, 1, 300)});
        QCOMPARE(textOf(driver), mutex + "packet A -> B 1 takes 200\n");
        QVERIFY(!runOf(driver).run.breaks("all-served"));
    }

    static void keysDuplicateDelayAndLose() {
        const Driver driver(mutex);
        driver.click(driver.onEvent("b1"));
        driver.press({Qt::Key_M});
        QCOMPARE(textOf(driver), mutex + "packet A -> B 1 takes 100 takes 200\n");
        driver.press({Qt::ALT | Qt::Key_Right});
        QCOMPARE(runOf(driver).scenario.packets.at(aToB).front(), 100);
        QVERIFY(runOf(driver).scenario.packets.at(aToB).back() > 200);
        driver.press({Qt::Key_X});
        QCOMPARE(textOf(driver), mutex + "packet A -> B 1 lost\n");
        driver.press({Qt::Key_M});
        QCOMPARE(textOf(driver), mutex);
    }

    static void aReleaseAndATimerAreDragged() {
        {
            const Driver driver(mutex);
            driver.drag({onStep(driver, 0, "leave"), atTime(driver, 0, 600)});
            QVERIFY(textOf(driver).contains("A: first request(300) at 100  # early"));
        }
        const Driver driver(raft);
        const QPoint timer = driver.onEvent("a1");
        driver.drag({timer, timer + QPoint(40, 0)});
        QVERIFY(textOf(driver).startsWith(raft + "timer A 1 takes "));
        QCOMPARE(driver.state().execution().timeline().time(eventIn(driver.state().execution(), "a1")),
                 runOf(driver).scenario.timers.begin()->second);
    }

    static void aProcessCrashesAndThenCanOnlyRestart() {
        const Driver driver(mutex);
        driver.choose(atTime(driver, 1, 400), "Crash");
        driver.press({Qt::Key_E});
        QCOMPARE(qobject_cast<QMenu*>(QApplication::activePopupWidget())->actions().size(), 1);
        pick("restart()");
        QVERIFY(textOf(driver).startsWith(mutex + "B: crash() at 400\nB: restart() at "));
        const QString before = textOf(driver);
        driver.drag({driver.onEvent("b4"), atTime(driver, 1, 100)});
        QCOMPARE(textOf(driver), before);
        QTRY_VERIFY(driver.label("refusal").startsWith("Only a process that is down"));
    }

    static void aPartitionIsDrawnAndRemoved() {
        const Driver driver(mutex);
        driver.drag({atTime(driver, 1, 600), atTime(driver, 2, 50)});
        QCOMPARE(textOf(driver), mutex + "partition B C from 50 to 600\n");
        driver.choose(onArrow(driver, aToB, 0.9), "Deliver it");
        QTRY_VERIFY(driver.label("refusal").startsWith("A partition loses"));
        driver.choose(onBackground(driver), "Partition from 50 to 600 ms > Remove it");
        QCOMPARE(textOf(driver), mutex);
    }

    static void theBackgroundSwitchesAssumptions() {
        const Driver driver(raft);
        driver.choose(onBackground(driver), "FIFO channels");
        driver.choose(onBackground(driver), "Flaw “forget-vote”");
        const Answers answers({typing({"1300"})});
        driver.choose(onBackground(driver), "End of the run...");
        QCOMPARE(textOf(driver), QString(raft).replace("1250", "1300") + "channels fifo\nflaw forget-vote\n");
        driver.choose(onBackground(driver), "FIFO channels");
        driver.choose(onBackground(driver), "Flaw “forget-vote”");
        QCOMPARE(textOf(driver), QString(raft).replace("1250", "1300"));
    }

    static void processesAreRenamedEverywhereReorderedAndRemoved() {
        const Driver driver(
            "protocol chandy-lamport\nprocess A tokens 5\nprocess B\nprocess C\nA: transfer(B, 2) at 10\n"
            "latency A -> B 50  # near\npartition B, C from 900 to 950\nevent b1 \"paid\"\n  note \"Now.\" compare(a1, "
            "b1)\n");
        driver.doubleClick(driver.onName(1));
        driver.enter("name", "Z");
        driver.drag({driver.onName(2), driver.onName(0)});
        driver.press({Qt::Key_P});
        QCOMPARE(textOf(driver), "protocol chandy-lamport\nprocess C\nprocess A tokens 5\nprocess Z\nprocess B\n"
                                 "A: transfer(Z, 2) at 10\nlatency A -> Z 50  # near\npartition Z, C from 900 to 950\n"
                                 "event z1 \"paid\"\n  note \"Now.\" compare(a1, z1)\n");
        driver.click(driver.onName(2));
        driver.press({Qt::Key_Delete});
        QCOMPARE(textOf(driver), "protocol chandy-lamport\nprocess C\nprocess A tokens 5\nprocess B\n# near\n"
                                 "partition C from 900 to 950\n");
    }

    static void whatIsSaidOfAMadeEventStaysWithIt() {
        const Driver driver(mutex);
        driver.doubleClick(driver.onEvent("b1"));
        driver.enter("label", "asked");
        driver.choose(driver.onEvent("b1"), "Style > Shape > Star");
        QVERIFY(driver.editor().perform(intents::Narrate{.event = eventIn(driver.state().execution(), "b1"),
                                                         .remarks = {{.text = Text::plain("B agrees.")}}}));
        QCOMPARE(textOf(driver), mutex + "event b1 \"asked\" shape(star)\n  note \"B agrees.\"\n");
        driver.drag({driver.onEvent("b1"), atTime(driver, 1, 440)});
        QVERIFY(textOf(driver).contains("event b2 \"asked\" shape(star)\n  note \"B agrees.\"\n"));
    }

    static void aStyleLeavesOutWhatTheRunDraws() {
        const Driver driver(mutex);
        driver.choose(driver.onEvent("first"), "Style > Colour > Red");
        QCOMPARE(textOf(driver), QString(mutex).replace("at 100", "at 100 colour(red)"));
    }

    static void anInputWithNoTimeStaysWhereItWas() {
        const Driver driver("protocol basic-multicast\nprocess A\nprocess B\nA: multicast(x)\nA: multicast(y)\n");
        driver.click(driver.onEvent("a1"));
        driver.press({Qt::Key_Delete});
        QVERIFY(textOf(driver).endsWith("process B\nA: multicast(y) at 200\n"));
    }

    static void whatHasNoMeaningIsRefusedOrNotOffered() {
        const Driver driver(mutex);
        driver.click(onStep(driver, 0, "leave"));
        driver.press({Qt::Key_Delete});
        QTRY_VERIFY(driver.label("refusal").startsWith("The protocol makes this event"));
        QVERIFY(!driver.find<QAction>("addOperation")->isVisible());
        QVERIFY(!driver.editor().perform(intents::SetData{.type = "lww"}));
        QVERIFY(!driver.window.isWindowModified());
    }

    static void aRunThatNeverEndsSaysSo() {
        const Driver driver("protocol raft\nprocess A\n");
        QVERIFY(runOf(driver).run.ending == protocol::Run::Ending::TooManyTimers);
        QVERIFY(driver.label("refusal").contains("until"));
    }

    static void presentAsksWhatIfAndComesBack() {
        const Driver driver(mutex);
        Appearance::instance().prefer({.isStill = true});
        driver.press({Qt::Key_F5});
        auto* presentation = driver.find<QWidget>("presentation");
        presentation->showNormal();
        presentation->resize(1024, 768);
        const ViewDriver screen = viewIn(presentation);
        screen.press(QList<QKeyCombination>(6, Qt::Key_Space));
        const auto played = [&] { return screen.view().staging().playhead.value_or(Playhead()).played; };
        const EventId last = screen.state().execution().timeline().events()[played() - 1];
        const protocol::PacketKey shown = runOf(screen).run.packets[runOf(screen).stepOf(last).packet.value_or(0)].key;
        screen.click(atTime(screen, 1, 150));
        QVERIFY(QApplication::activePopupWidget() == nullptr);

        screen.drag({screen.onEvent("b1"), screen.onEvent("b1") + QPoint(0, 60)});
        QCOMPARE(textOf(screen), mutex + "packet A -> B 1 lost\n");
        const EventId now = screen.state().execution().timeline().events()[played() - 1];
        QVERIFY(runOf(screen).run.packets[runOf(screen).stepOf(now).packet.value_or(0)].key == shown);
        screen.press({Qt::Key_Escape});
        QCOMPARE(textOf(screen), mutex);
        QVERIFY(!driver.window.isWindowModified());
    }

    static void everyExampleAndStarterOpensFromTheMenu() {
        const Driver driver;
        auto* menu = driver.find<QMenu>("newProtocol");
        emit menu->aboutToShow();
        QStringList opened;
        for (const QAction* group : menu->actions()) {
            for (QAction* action : group->menu()->actions()) {
                if (!action->isSeparator()) {
                    action->trigger();
                    QVERIFY(driver.document().trace().eventCount() > 0 && !driver.window.isWindowModified());
                    opened << QString::fromStdString(driver.document().script()->name);
                }
            }
        }
        opened.removeDuplicates();
        QCOMPARE(opened.size(), builtInProtocols().size() + std::ssize(protocol::problemKinds()));
    }
};

LIGHTCONE_SUITE(BreakingTest)

} // namespace lightcone::testing

#include "breaking_test.moc"
