#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QLineEdit>
#include <QScrollBar>

namespace lightcone::testing {

class PointerTest : public QObject {
    Q_OBJECT

    static inline const QString blank = "process A\nprocess B\nprocess C";

    static qsizetype flashingStamps(const Driver& driver) {
        return std::ranges::count_if(driver.view().scene().items, [](const Item& item) {
            const auto* box = std::get_if<Box>(&item);
            return box != nullptr && box->fill.rgb() == Theme::light().flash.rgb();
        });
    }

private slots:
    static void drawsTheCartAndReadsItInThreeLanguages() {
        const Driver driver;
        driver.use("new");
        driver.click(driver.onLane(0, 80));
        driver.drag({driver.onLane(0, 200), driver.onLane(1, 320)});
        driver.click(driver.onLane(1, 460));
        driver.click(driver.onLane(2, 120));
        driver.click(driver.onLane(2, 380));

        const QList<QStringList> expected{
            {"en", "Concurrent", "b2 is ahead on A and B, c2 on C.", "Before", "a2 → b1: message m1",
             "proves no cause"},
            {"vi", "Đồng thời", "b2 lớn hơn ở A và B, còn c2 lớn hơn ở C.", "Xảy ra trước", "a2 → b1: thông điệp m1",
             "không chứng minh"},
            {"zh", "并发", "b2 在 A 和 B 上领先，c2 在 C 上领先。", "先于", "a2 → b1：消息 m1", "不能证明"}};
        for (const QStringList& words : expected) {
            driver.use(qPrintable(words[0]));
            QStringList stamps;
            for (const char* name : {"a1", "a2", "b1", "b2", "c1", "c2"}) {
                stamps << driver.stampsOf(name);
            }
            QCOMPARE(stamps.join(", "), "L 1 [1,0,0], L 2 [2,0,0], L 3 [2,1,0], L 4 [2,2,0], L 1 [0,0,1], L 2 [0,0,2]");
            const auto compare = [&](const char* a, const char* b) {
                driver.click(driver.onEvent(a));
                driver.click(driver.onEvent(b));
                return driver.label("formula") + ' ' + driver.label("verdict");
            };
            QCOMPARE(compare("b2", "c2"), "b2 ∥ c2 " + words[1]);
            QCOMPARE(driver.label("vectors"), words[2]);
            QCOMPARE(driver.view().window()->findChildren<QWidget*>("vectorTable").front()->accessibleDescription(),
                     "A: 2 > 0, B: 2 > 0, C: 0 < 2");
            QVERIFY(driver.label("lamport").contains("L(c2) = 2 < L(b2) = 4") &&
                    driver.label("lamport").contains(words[5]));
            QCOMPARE(compare("a1", "b2"), "a1 → b2 " + words[3]);
            QVERIFY(driver.label("chain").contains(words[4]));
            QCOMPARE(compare("c1", "b1"), "c1 ∥ b1 " + words[1]);
        }
    }

    static void oneClickShowsTheConesAndTheBackgroundClearsThem() {
        const Driver driver(cart);
        driver.click(driver.onEvent("b1"));
        QCOMPARE(driver.label("legend"), "Events before b1: 2\nEvents after b1: 1\nEvents concurrent with b1: 2");
        QVERIFY(driver.drawn().contains("past of b1"));
        driver.click({600, 5});
        QCOMPARE(driver.label("legend"), "");
    }

    static void theVerdictFollowsEditsEvenMidDrag() {
        const Driver driver(cart);
        driver.click(driver.onEvent("c2"));
        driver.click(driver.onEvent("b2"));
        const QPoint target = driver.onEvent("b2");
        driver.hold({driver.onEvent("c2"), target});
        QCOMPARE(driver.label("verdict"), "Before");
        QCOMPARE(driver.stampsOf("b2"), "L 4 [2,2,2]");
        QCOMPARE(flashingStamps(driver), 1);
        driver.press({Qt::Key_Escape});
        driver.release(target);
        QCOMPARE(driver.label("verdict"), "Concurrent");
        QVERIFY(!driver.document().isModified());
        driver.choose(driver.onEvent("c2"), "Delete");
        QCOMPARE(driver.label("formula"), "b2");
    }

    static void draggingAnEventReordersAndRestamps() {
        const Driver driver(cart);
        const QPoint target = driver.onEvent("a2") + QPoint(250, 4);
        driver.drag({driver.onEvent("a1"), target});
        QCOMPARE(driver.stampsOf("a1"), "L 2 [2,0,0]");
        QCOMPARE(driver.stampsOf("b2"), "L 3 [1,2,0]");
        QVERIFY(std::abs(driver.onEvent("a1").x() - target.x()) <= 2);
        QCOMPARE(flashingStamps(driver), 8);
        driver.use("undo");
        QCOMPARE(driver.stampsOf("a1"), "L 1 [1,0,0]");
        driver.use("redo");
        QCOMPARE(driver.stampsOf("a1"), "L 2 [2,0,0]");
    }

    static void aLoopIsAnnouncedBeforeTheRelease() {
        const Driver driver("A -> B\nB -> A");
        const QString warning = "That would close a causal loop: no event can happen before itself.";
        for (const QList<QPoint>& path : {QList{driver.onEvent("b2"), driver.onEvent("a1")},
                                          QList{driver.onEvent("a1"), driver.onEvent("a2") + QPoint(60, 0)}}) {
            driver.hold(path);
            QVERIFY(driver.drawn().contains(warning));
            driver.release(path.back());
            QCOMPARE(driver.label("refusal"), warning);
            QVERIFY(!driver.document().isModified());
        }
    }

    static void messagesCanBeMulticastRelayedAndSeparate() {
        const Driver driver(blank);
        driver.drag({driver.onLane(0, 80), driver.onLane(1, 200)});
        driver.drag({driver.onEvent("a1"), driver.onLane(2, 260)});
        driver.drag({driver.onEvent("b1"), driver.onLane(2, 420)});
        driver.drag({driver.onEvent("b1"), driver.onLane(0, 520)}, Qt::ShiftModifier);
        QCOMPARE(driver.statements(),
                 "A: send m1; B: receive m1 send m2 send m3; C: receive m1; C: receive m2; A: receive m3");
    }

    static void messagesCanOvertakeAndGoToTheirSender() {
        const Driver driver(blank);
        driver.drag({driver.onLane(0, 80), driver.onLane(1, 500)});
        driver.drag({driver.onLane(0, 200), driver.onLane(1, 320)});
        driver.drag({driver.onLane(2, 100), driver.onLane(2, 260)});
        driver.drag({driver.onEvent("c2"), driver.onLane(2, 400) + QPoint(0, 70), driver.onLane(2, 560)});
        QCOMPARE(driver.statements(), "A: send m1; C: send m3; A: send m2; C: receive m3 send m4; B: receive m2; "
                                      "B: receive m1; C: receive m4");
    }

    static void aMessageDrawnBackwardsStillPointsForward() {
        const Driver driver(blank);
        driver.drag({driver.onLane(0, 400), driver.onLane(1, 100)});
        QVERIFY(driver.onEvent("b1").x() > driver.onEvent("a1").x());
    }

    static void aMessageIsLostInOpenSpaceAndCanBeDelivered() {
        const Driver driver(blank);
        driver.drag({driver.onLane(0, 80), (driver.onLane(0, 160) + driver.onLane(1, 160)) / 2});
        QCOMPARE(driver.statements(), "A: send m1 to B");
        driver.drag(
            {driver.view().pixelOf(driver.state().layout()->arrows.front().to).toPoint(), driver.onLane(2, 300)});
        QCOMPARE(driver.statements(), "A: send m1; C: receive m1");
        driver.choose(driver.onWords("m1"), "Lose it before c1");
        QCOMPARE(driver.statements(), "A: send m1 to C; C:");
        driver.choose(driver.onWords("m1 (lost)"), "Delete");
        QCOMPARE(driver.statements(), "A:; C:");
    }

    static void processesAreAddedReorderedRenamedAndRemoved() {
        const Driver driver(cart);
        driver.drag({driver.onName(2), driver.onName(0)});
        QCOMPARE(driver.stampsOf("b2"), "L 4 [0,2,2]");
        driver.choose(driver.onName(1), "Move down");
        driver.choose(driver.onName(0), "Delete");
        driver.use("addProcess");
        driver.doubleClick(driver.onName(2));
        QTest::keyClicks(driver.find<QLineEdit>("name"), "A");
        driver.press({Qt::Key_Return});
        QCOMPARE(driver.label("refusal"), "The name “A” is already in use.");
        QTest::keyClicks(driver.find<QLineEdit>("name"), "Node 3");
        driver.press({Qt::Key_Return});
        QVERIFY(driver.drawn().contains("Node 3"));
        QCOMPARE(driver.stampsOf("b1"), "L 3 [1,2,0]");
    }

    static void doubleClickLabelsWithoutPicking() {
        const Driver driver("A -> B");
        driver.doubleClick(driver.onEvent("a1"));
        QTest::keyClicks(driver.find<QLineEdit>("label"), "<b>%1</b>");
        driver.click({600, 5});
        QVERIFY(driver.drawn().contains("a1 <b>%1</b>"));
        QCOMPARE(driver.statements(), "A: \"<b>%1</b>\" send m1; B: receive m1");
    }

    static void aLongerNameHidesNoEvent() {
        const Driver driver(cart);
        driver.doubleClick(driver.onName(0));
        QTest::keyClicks(driver.find<QLineEdit>("name"), "Primary database replica in Singapore");
        driver.press({Qt::Key_Return});
        const QRectF plate = plateRect(*driver.state().layout(), 0, driver.view().visible());
        QVERIFY(plate.right() < 0 && driver.view().visible().rect.contains(plate));
    }

    static void anEventDraggedOutOfTheViewStaysInSight() {
        const Driver driver(cart);
        driver.drag({driver.onEvent("c2"), driver.onEvent("c2") + QPoint(2000, 0)});
        QVERIFY(driver.view().viewport()->rect().contains(driver.onEvent("c2")));
    }

    static void clocksCanBeHidden() {
        const Driver driver(cart);
        driver.use("lamport");
        QCOMPARE(driver.stampsOf("b2"), "[2,2,0]");
        driver.use("vector");
        driver.use("lamport");
        QCOMPARE(driver.stampsOf("b2"), "L 4");
    }

    static void zoomHoldsThePointerAndNamesStayInView() {
        const Driver driver(QString("A -> B\nB -> A\n").repeated(400));
        const QPoint held = driver.onEvent("b2");
        const double level = driver.view().camera().level();
        QWheelEvent wheel(held, held, {}, {0, 240}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(driver.view().viewport(), &wheel);
        QVERIFY(driver.view().camera().level() > level * 1.4);
        QVERIFY((driver.onEvent("b2") - held).manhattanLength() <= 1);
        driver.drag({{800, 8}, {500, 8}});
        QCOMPARE(driver.onEvent("b2").x(), held.x() - 300);

        const QRect room = driver.view().viewport()->rect();
        driver.view().horizontalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        QVERIFY(room.contains(driver.onEvent("a800")) && room.contains(driver.onWords("A")));
        driver.press({Qt::Key_0});
        QVERIFY(room.contains(driver.onEvent("a800")) && room.contains(driver.onEvent("a1")));
    }
};

LIGHTCONE_SUITE(PointerTest)

} // namespace lightcone::testing

#include "pointer_test.moc"
