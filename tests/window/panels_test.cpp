#include "notation/writing/trace_writer.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QApplication>
#include <QComboBox>
#include <QLayout>
#include <QLineEdit>
#include <QTableView>

namespace lightcone::testing {

class PanelsTest : public QObject {
    Q_OBJECT

    static void clickCell(QTableView* table, int row, int column) {
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(row, column)).center());
        QApplication::processEvents();
    }

    static void typeInto(const Driver& driver, QWidget* field, const QString& text) {
        field->setFocus();
        driver.press({Qt::CTRL | Qt::Key_A});
        QTest::keyClicks(field, text);
    }

    static void setCell(const Driver& driver, int row, int column, const QString& text) {
        clickCell(driver.find<QTableView>("logicalSettings"), row, column);
        typeInto(driver, QApplication::focusWidget(), text);
        driver.press({Qt::Key_Return});
        QApplication::processEvents();
    }

    static QString firstColumn(const QTableView* table) {
        QStringList cells;
        for (int row = 0; row < table->model()->rowCount(); ++row) {
            cells << table->model()->index(row, 0).data().toString();
        }
        return cells.join(' ');
    }

private slots:
    static void rulesRestampAreSavedAndAreStated() {
        const Driver driver(cart);
        driver.openPanel("Rules");
        driver.clickWidget("ticksReceive");
        QCOMPARE(driver.stampsOf("b1"), "L 2 [2,0,0]");
        QVERIFY(driver.drawn().contains("Only local events and sends tick."));
        QVERIFY(driver.label("proof").startsWith("a2 → b1, yet L(a2) = 2 and L(b1) = 2."));
        driver.clickWidget("showProof");
        QVERIFY(driver.drawn().contains("past of a2"));
        driver.use("undo");
        QCOMPARE(driver.label("contradiction"), "");

        setCell(driver, 0, 0, "6");
        setCell(driver, 1, 2, "0 0 7");
        for (const char* box : {"receiveOrder", "direction", "vectorStyle", "tieStyle"}) {
            QTest::keyClick(driver.find<QComboBox>(box), Qt::Key_Down);
        }
        QCOMPARE(driver.stampsOf("b1"), "L (13,B) (2,1,7)");
        QCOMPARE(driver.onEvent("b1").x(), driver.onEvent("b2").x());
        QVERIFY(writeTrace(driver.document().execution())
                    .contains("order tick-first\ntime down\nvectors round\nties pair\nprocess A step 6\nprocess B "
                              "vector [0,0,7]\n"));
    }

    static void badRulesAreRefusedWithTheirPlace() {
        const Driver driver(cart);
        driver.openPanel("Rules");
        setCell(driver, 1, 0, "0");
        QCOMPARE(driver.label("rulesError"), "B · Step: 0 is out of range: it must be from 1 to 1000000000.");
        setCell(driver, 2, 2, "[1,2]");
        QCOMPARE(driver.label("rulesError"), "C · Start vector: The vector has length 2, but should have length 3.");
        QVERIFY(!driver.document().isModified());
    }

    static void theOrderListFollowsAndMakesPicks() {
        const Driver driver(cart);
        driver.openPanel("Order");
        auto* table = driver.find<QTableView>("order");
        QCOMPARE(firstColumn(table), "(1,A) (1,C) (2,A) (2,C) (3,B) (4,B)");
        driver.click(driver.onEvent("c2"));
        QCOMPARE(table->selectionModel()->selectedRows().front().row(), 3);
        clickCell(table, 5, 1);
        QCOMPARE(driver.state().analysis().namesOf(driver.state().selection().picked).join(' '), "c2 b2");
        QTest::keyClick(driver.find<QComboBox>("listing"), Qt::Key_Down);
        QCOMPARE(firstColumn(table), "a1 ∥ c1 a1 ∥ c2 a2 ∥ c1 a2 ∥ c2 b1 ∥ c1 b1 ∥ c2 b2 ∥ c1 b2 ∥ c2");
        QCOMPARE(table->selectionModel()->selectedRows().front().row(), 7);
    }

    static void typedVectorsAreCompared() {
        const Driver driver;
        const auto compare = [&](const char* u, const char* v) {
            typeInto(driver, driver.find<QLineEdit>("u"), u);
            typeInto(driver, driver.find<QLineEdit>("v"), v);
            return driver.label("typedVerdict") + '|' + driver.label("typedReason");
        };
        QCOMPARE(compare("[3,0,0]", "1 1 1"), "u ∥ v: Concurrent|u is ahead on #1, v on #2 and #3.");
        QCOMPARE(compare("{A:2, B:1}", "{\"C\": 1, B:1, A:2}"), "u → v: Before|v is ahead on C and behind nowhere.");
        QCOMPARE(compare("(1,2)", "<1, 2>"), "u = v: Equal vectors|The vectors are equal in every entry.");
        QCOMPARE(compare("[1,2]", "[1,2,3]"), "|v: The vector has length 3, but should have length 2.");
        QCOMPARE(compare("[1,x]", "[1,2]"), "|u: A whole number is expected here.");
    }

    static void aCutIsDrawnDraggedTypedAndFollowsEdits() {
        const Driver driver(cart);
        driver.openPanel("Cut");
        const QPoint left(-45, 0);
        driver.drag({driver.onEvent("a2") + QPoint(-45, -110), driver.onEvent("a2") + left, driver.onEvent("b2") + left,
                     driver.onEvent("c1") + left});
        QCOMPARE(driver.label("formula") + ' ' + driver.label("verdict"), "[1,1,0] Inconsistent cut");
        QVERIFY(driver.label("orphans").startsWith("m1 is an orphan") && driver.drawn().contains("orphan"));

        const QPoint handle = driver.view()
                                  .pixelOf(cutPoint(*driver.state().layout(), driver.state().cut().value_or(Cut()), 0))
                                  .toPoint();
        driver.drag({handle, driver.onEvent("a2") - left});
        QCOMPARE(driver.label("formula") + ' ' + driver.label("verdict"), "[2,1,0] Consistent cut");
        typeInto(driver, driver.find<QLineEdit>("counts"), "2 0 9");
        QCOMPARE(driver.label("cutError"), "The cut takes 9 events of “C”, which has only 2.");
        typeInto(driver, driver.find<QLineEdit>("counts"), "2 0 2");
        QCOMPARE(driver.label("inTransit"), "In transit: m1.");
        driver.choose(driver.onEvent("c2"), "Delete");
        QCOMPARE(driver.label("formula"), "[2,0,1]");
        driver.openPanel("Relation");
        QVERIFY(!driver.drawn().contains("in transit"));
    }

    static void withoutACutItsTabStartsWithTheButtonThatPlacesOne() {
        const Driver driver(cart);
        driver.openPanel("Cut");
        driver.editor().load(readingOf("A -> B"));
        const auto* place = driver.find<QWidget>("placeCut");
        QTRY_COMPARE(place->y(), place->parentWidget()->layout()->contentsRect().top());
        driver.clickWidget("placeCut");
        QCOMPARE(driver.label("verdict"), "Consistent cut");
    }
};

LIGHTCONE_SUITE(PanelsTest)

} // namespace lightcone::testing

#include "panels_test.moc"
