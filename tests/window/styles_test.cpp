#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"

namespace lightcone::testing {

class StylesTest : public QObject {
    Q_OBJECT

    static inline const QString exchange = "A: a1 send m1\nB: b1 receive m1\nB: b2 send m2\nA: a2 receive m2\n"
                                           "message m1 \"pay\"\nmessage m2 \"marker\"\nnames given";

    static void chooseAndType(const Driver& driver, QPoint at, const QString& item, const QString& words) {
        const Answers answers({typing({words})});
        driver.choose(at, item);
        QVERIFY(answers.allGiven());
    }

    static void clickWithControl(const Driver& driver, const QString& event) {
        QTest::mouseClick(driver.view().viewport(), Qt::LeftButton, Qt::ControlModifier, driver.onEvent(event));
    }

    static Millis timeOf(const Driver& driver, const QString& event) {
        const Execution& execution = driver.document().execution();
        return execution.timeline().time(eventIn(execution, event));
    }

private slots:
    static void aKindGivesAMessageItsLineAndALegend() {
        const Driver driver(exchange);
        chooseAndType(driver, driver.onWords("marker"), "Kind of message > New kind...", "control");
        QVERIFY2(driver.drawn().contains("control"), qPrintable(driver.statements()));
        driver.choose(driver.onWords("marker"), "Kind of message > Line of “control” > Dotted");
        const QString text = driver.document().listing()->text;
        QVERIFY2(text.contains("kind control colour(blue) line(dotted)"), qPrintable(text));
        QVERIFY(text.contains("message m2 \"marker\" kind(control)"));
        QVERIFY(std::ranges::any_of(driver.view().scene().items, [](const Item& item) {
            const auto* path = std::get_if<Path>(&item);
            return path != nullptr && path->stroke.dashes == Dashes::Dots && path->points.boundingRect().height() > 20;
        }));
        driver.use("undo");
        driver.use("undo");
        QVERIFY(!driver.drawn().contains("control"));
    }

    static void anEventIsStyledFromItsMenu() {
        const Driver driver(exchange);
        driver.choose(driver.onEvent("b1"), "Style > Shape > Star");
        chooseAndType(driver, driver.onEvent("b1"), "Style > Add a bar from here > To b2...", "inside");
        chooseAndType(driver, driver.onEvent("b1"), "Style > Add a note to the figure...", "<b>why?");
        driver.choose(driver.onEvent("a2"), "Style > Crashes here");
        QVERIFY(driver.statements().contains(R"(B: b1 receive m1 shape(star) bar("inside", to b2) aside("<b>why?"))"));
        QVERIFY(driver.statements().contains("A: a2 receive m2 crash()"));
        QVERIFY(driver.drawn().contains("inside"));
        QVERIFY(driver.drawn().contains("<b>why?"));
        driver.choose(driver.onEvent("b1"), "Style > Bar “inside” > Remove it");
        QVERIFY(!driver.drawn().contains("inside"));
    }

    static void aCutIsKeptAndRemoved() {
        const Driver driver(exchange);
        const Execution& execution = driver.document().execution();
        driver.state().setCut(std::vector{eventIn(execution, "a1"), eventIn(execution, "b1")});
        const QPoint open = driver.view().viewport()->rect().bottomRight() - QPoint(9, 9);
        chooseAndType(driver, open, "Keep this cut in the figure...", "S");
        QVERIFY(driver.statements().contains("A: a1 send m1 cut(S)"));
        QVERIFY(driver.statements().contains("B: b1 receive m1 cut(S)"));
        driver.choose(open, "Remove the cut “S”");
        QVERIFY(!driver.statements().contains("cut("));
    }

    static void aDraggedLabelStaysWhereItIsDropped() {
        const Driver driver(exchange);
        const QPoint before = driver.onWords("pay") - driver.onEvent("a1");
        const QPoint step(-25, 12);
        driver.drag({driver.onWords("pay"), driver.onWords("pay") + step});
        QVERIFY((driver.onWords("pay") - driver.onEvent("a1") - before - step).manhattanLength() <= 4);
        driver.choose(driver.onWords("pay"), "Unpin the label");
        QVERIFY(driver.document().trace().messageLooks().empty());
    }

    static void severalEventsAreStyledMovedCopiedAndDeleted() {
        const Driver driver(exchange);
        clickWithControl(driver, "b2");
        clickWithControl(driver, "a2");
        driver.choose(driver.onEvent("b2"), "Style > Colour > Red");
        QCOMPARE(driver.statements().count("colour(red)"), 2);

        driver.drag({driver.onEvent("b2"), driver.onEvent("b2") + QPoint(60, 0)});
        QVERIFY(timeOf(driver, "b2") > 300);
        QCOMPARE(timeOf(driver, "a2") - timeOf(driver, "b2"), 100);
        QCOMPARE(timeOf(driver, "b1"), 200);

        const QString once = driver.statements();
        driver.press({Qt::CTRL | Qt::Key_D});
        QCOMPARE(driver.statements().count("colour(red)"), 4);
        QCOMPARE(driver.document().trace().receipts().size(), 3U);
        QCOMPARE(timeOf(driver, "b3"), timeOf(driver, "a2") + 100);
        driver.press({Qt::Key_Delete});
        QCOMPARE(driver.statements(), once);
    }

    static void aBandSelectsWhatItCovers() {
        const Driver driver("process A\nprocess B\nclocks none\nnames none\nA: a1\nA: a2\nA: a3\nB: b1 at 200");
        driver.drag({driver.onEvent("a2") + QPoint(-18, -30), driver.onEvent("b1") + QPoint(18, 30)},
                    Qt::ShiftModifier);
        driver.press({Qt::Key_Delete});
        QCOMPARE(driver.statements(), "A: a1; A: a3");
    }
};

LIGHTCONE_SUITE(StylesTest)

} // namespace lightcone::testing

#include "styles_test.moc"
