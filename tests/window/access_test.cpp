#include "language/language.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/common/appearance.h"

#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QTabWidget>

namespace lightcone::testing {

class AccessTest : public QObject {
    Q_OBJECT

    static QString heard(const Driver& driver, QAccessible::Text text) {
        return QAccessible::queryAccessibleInterface(&driver.view())->focusChild()->text(text);
    }

    /// Tabs once round the window.
    static QStringList stopsThatAreUnseenOrUnnamed(Driver& driver) {
        QStringList faulty;
        driver.view().setFocus();
        for (int stops = 0; stops < 200 && (stops == 0 || !driver.view().hasFocus()); ++stops) {
            driver.press({Qt::Key_Tab});
            QWidget* stop = QApplication::focusWidget();
            const QString title = QString(stop->metaObject()->className()) + ' ' + stop->objectName();
            if (QAccessible::queryAccessibleInterface(stop)->text(QAccessible::Name).isEmpty() &&
                stop->accessibleName().isEmpty()) {
                faulty << "unnamed " + title;
            }
            const QImage focused = driver.window.grab().toImage();
            stop->clearFocus();
            if (driver.window.grab().toImage() == focused) {
                faulty << "unseen " + title;
            }
            stop->setFocus(Qt::TabFocusReason);
        }
        return driver.view().hasFocus() ? faulty : faulty << "trapped";
    }

private slots:
    static void aScreenReaderHearsNamesStampsAndRelations() {
        const Driver driver(cart);
        driver.press({Qt::Key_Right, Qt::Key_Space, Qt::Key_Right});
        QCOMPARE(heard(driver, QAccessible::Name), "a2 on A, Lamport 2, Vector [2,0,0]");
        QCOMPARE(heard(driver, QAccessible::Description), "It happens after a1. m1 goes from a2 on A to b1 on B.");
        driver.click(driver.onEvent("c1"));
        QVERIFY(heard(driver, QAccessible::Description).contains("oncurrent"));
        useLanguage(*findLanguage("zh"));
        QVERIFY(heard(driver, QAccessible::Name).startsWith("C 上的 c1, add bread"));
    }

    static void everyPartCanBeListedFoundAndPressed() {
        const Driver driver(cart);
        const QAccessibleInterface* diagram = QAccessible::queryAccessibleInterface(&driver.view());
        QCOMPARE(diagram->childCount(), 3 + 6 + 1);
        QCOMPARE(diagram->child(9)->text(QAccessible::Name), "Message m1");
        const QPoint place = driver.view().viewport()->mapToGlobal(driver.onEvent("b2"));
        QAccessibleInterface* part = diagram->childAt(place.x(), place.y());
        QVERIFY(part->rect().contains(place));
        QCOMPARE(diagram->child(diagram->indexOfChild(part)), part);
        part->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(part->state().selected && part->state().focused);
        driver.press({Qt::Key_Delete});
        QVERIFY(!part->isValid() && part->text(QAccessible::Name).isEmpty());
    }

    static void whatPredictHidesIsNotSpokenEither() {
        const Driver driver(cart);
        driver.use("predict");
        driver.click(driver.onEvent("a1"));
        driver.click(driver.onEvent("b2"));
        QCOMPARE(heard(driver, QAccessible::Description), "b2 is a local event.");
    }

    static void tabReachesEveryPanelWithAVisibleFocusAndAName() {
        Driver driver("data lww\nprocess A skew 5\nprocess B\nA: write(x) send m\nB: receive m");
        driver.use("text");
        auto* panels = driver.find<QTabWidget>("panels");
        QStringList faulty;
        for (int index = 0; index < panels->count(); ++index) {
            if (panels->isTabVisible(index)) {
                panels->setCurrentIndex(index);
                faulty << stopsThatAreUnseenOrUnnamed(driver);
            }
        }
        faulty.removeDuplicates();
        QVERIFY2(faulty.isEmpty(), qPrintable(faulty.join(", ")));
    }

    static void keysReachTheSidePanelButNoHiddenTab() {
        const Driver driver;
        const auto* panels = driver.find<QTabWidget>("panels");
        driver.press({Qt::CTRL | Qt::Key_B});
        QVERIFY(!panels->isVisible());
        driver.press(
            {Qt::CTRL | Qt::Key_2, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::CTRL | Qt::Key_1});
        QCOMPARE(panels->tabText(panels->currentIndex()), "Rules");
        QVERIFY(panels->isVisible() && driver.view().hasFocus());
        driver.press({Qt::CTRL | Qt::Key_2, Qt::Key_Tab});
        QVERIFY(panels->isAncestorOf(QApplication::focusWidget()));
    }

    static void theSheetListsTheMenusShortcuts() {
        const Driver driver;
        QStringList cells;
        const Answers answers({[&](QWidget& dialog) {
            std::ranges::transform(dialog.findChildren<QLabel*>(), std::back_inserter(cells), &QLabel::text);
            clicking("Close")(dialog);
        }});
        driver.press({Qt::Key_F1});
        QCOMPARE(cells.value(cells.indexOf("Text beside the diagram") + 1), "Ctrl+T");
        QCOMPARE(cells.value(cells.indexOf("To the side panel") + 1), "Ctrl+2");
    }

    static void textGrowsInThePanelsAndOnTheDiagram() {
        const Driver driver("A: a");
        const auto* hint = driver.find<QLabel>("hint");
        const double points = hint->font().pointSizeF();
        const double level = driver.view().camera().level();
        driver.use("textSize150");
        QCOMPARE(hint->font().pointSizeF(), 1.5 * points);
        QVERIFY(hint->height() >= hint->fontMetrics().height());
        QCOMPARE(driver.view().camera().level(), 1.5 * level);
    }

    static void withoutMotionAStepArrivesAtOnce() {
        const Driver driver("A -> B");
        driver.use("still");
        driver.press({Qt::Key_PageDown, Qt::Key_PageDown});
        QCOMPARE(driver.view().staging().playhead.value_or(Playhead{.progress = 0}).progress, 1);
    }
};

LIGHTCONE_SUITE(AccessTest)

} // namespace lightcone::testing

#include "access_test.moc"
