#include "language/language.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/common/appearance.h"
#include "window/teaching/lessons.h"
#include "window/teaching/narration_view.h"

#include <QRegularExpression>

namespace lightcone::testing {

class PresentTest : public QObject {
    Q_OBJECT

    static ViewDriver present(const Driver& driver, QSize size = {1024, 768}) {
        Appearance::instance().prefer({.isStill = true});
        driver.press({Qt::Key_F5});
        auto* presentation = driver.find<QWidget>("presentation");
        presentation->showNormal();
        presentation->resize(size);
        return viewIn(presentation);
    }

    static QString lesson(qsizetype number) { return contentsOf(lessonPaths().at(number - 1)); }

    static void advance(const ViewDriver& screen, int steps) {
        screen.press(QList<QKeyCombination>(steps, Qt::Key_Space));
    }

    static QPoint onArrow(const ViewDriver& screen, const QString& receiver, double fraction) {
        const std::vector<Arrow>& arrows = screen.state().layout()->arrows;
        const auto arrow = std::ranges::find(arrows, eventIn(screen.state().execution(), receiver), &Arrow::receiver);
        return screen.view().pixelOf(arrow->at(fraction)).toPoint();
    }

    /// Found from the words on the screen and the marks on the diagram, as someone in the room would.
    static std::set<EventId> talkedAbout(const ViewDriver& screen) {
        static const QRegularExpression between("[^A-Za-z0-9]+");
        const Analysis& analysis = screen.state().analysis();
        const Staging staging = screen.view().staging();
        const QStringList words = screen.narration().split(between);
        const auto played = analysis.timeline().events().first(staging.playhead.value_or(Playhead()).played);
        std::set<EventId> events(staging.highlight.picked.begin(), staging.highlight.picked.end());
        for (const EventId event : played) {
            if (event == played.back() || words.contains(analysis.nameOf(event))) {
                events.insert(event);
            }
            for (const MessageId message : analysis.order().receives(event)) {
                if (words.contains(analysis.nameOf(message))) {
                    events.insert({event, analysis.order().sender(message)});
                }
            }
        }
        if (staging.cut) {
            std::ranges::copy(staging.cut->frontier(analysis.trace()), std::inserter(events, events.end()));
        }
        return events;
    }

    /// Clear of the edges and of the processes' names.
    static bool isInSight(const ViewDriver& screen, const QRectF& rect) {
        QRectF open = screen.view().visible().rect;
        open.setLeft(plateRect(*screen.state().layout(), 0, screen.view().visible()).right());
        return rect.isEmpty() || open.contains(rect);
    }

    static bool isInSight(const ViewDriver& screen, EventId event) {
        const Layout& layout = *screen.state().layout();
        return isInSight(screen, layout.projection.map(layout.areaOf(event, layout.events[event].caption))) &&
               isInSight(screen, layout.projection.map(layout.areaOf(event, layout.events[event].stamps))) &&
               isInSight(screen, QRectF(layout.projection.map(layout.centre(event)) - QPointF(8, 8), QSizeF(16, 16)));
    }

    /// The legend's lines, and how the tag of each message in flight begins.
    static QStringList wordsDue(const ViewDriver& screen) {
        const Layout& layout = *screen.state().layout();
        const Timeline& timeline = layout.analysis->timeline();
        const std::size_t played = screen.view().staging().playhead.value_or(Playhead()).played;
        const bool isNamed = layout.analysis->trace().preamble().notation.names == NameStyle::All;
        QStringList due;
        for (const Item& item : legendOf(layout, Theme::light()).items) {
            if (const auto* words = std::get_if<Words>(&item)) {
                due << words->text();
            }
        }
        for (const Arrow& arrow : layout.arrows) {
            if (isNamed && arrow.receiver && timeline.rank(arrow.sender) < played &&
                timeline.rank(arrow.receiver) >= played) {
                due << layout.analysis->nameOf(arrow.message);
            }
        }
        return due;
    }

    static QStringList faultsOn(const ViewDriver& screen, double leastType) {
        QStringList faults;
        for (const EventId event : talkedAbout(screen)) {
            if (!isInSight(screen, event)) {
                faults << screen.state().analysis().nameOf(event) + " is out of sight";
            }
        }
        QStringList due = wordsDue(screen);
        double smallest = leastType;
        for (const Item& item : screen.view().scene().items) {
            if (const auto* words = std::get_if<Words>(&item)) {
                smallest = std::min(smallest, words->size * screen.view().visible().zoom);
                const auto met =
                    std::ranges::find_if(due, [&](const QString& start) { return words->text().startsWith(start); });
                if (met != due.end() && isInSight(screen, words->rect)) {
                    due.erase(met);
                }
            }
        }
        if (!due.empty()) {
            faults << "out of sight: " + due.join(", ");
        }
        if (smallest < leastType - 0.01) {
            faults << QString("type of %1 px").arg(smallest);
        }
        if (!screen.view().visible().rect.contains(plateRect(*screen.state().layout(), 0, screen.view().visible()))) {
            faults << "the first lane is out of sight";
        }
        const auto* box = screen.view().window()->findChild<NarrationView*>();
        if (box->widget()->font().pixelSize() < leastType * 1.4 ||
            box->widget()->heightForWidth(box->width()) > box->height()) {
            faults << "the narration does not fit";
        }
        return faults;
    }

private slots:
    static void cleanup() { Appearance::instance().prefer({}); }

    static void everyStepShowsAllThatItNames_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<double>("leastType");
        QTest::newRow("1024x768") << QSize(1024, 768) << 14.0;
        QTest::newRow("1920x1080") << QSize(1920, 1080) << 20.0;
    }

    static void everyStepShowsAllThatItNames() {
        QFETCH(const QSize, size);
        QFETCH(const double, leastType);
        const Driver driver;
        const ViewDriver screen = present(driver, size);
        screen.view().window()->setUpdatesEnabled(false); // The scene is read, and painting it would take longer.
        QStringList faults;
        for (const Language& language : languages()) {
            useLanguage(language);
            for (const QString& path : lessonPaths()) {
                for (screen.editor().load(readingOf(contentsOf(path))); screen.label("counter").contains('/');
                     advance(screen, 1)) {
                    for (const QString& fault : faultsOn(screen, leastType)) {
                        faults << QStringList{path, fromUtf8(language.code), screen.label("counter"), fault}.join(' ');
                    }
                }
            }
        }
        for (const QString& fault : faults) {
            qWarning("%s", qUtf8Printable(fault));
        }
        QCOMPARE(faults.size(), 0);
    }

    static void closerTimesKeepTheirBreakAndPutNoArrowThroughAnEvent() {
        const Driver driver(lesson(1));
        const ViewDriver screen = present(driver);
        const Layout& layout = *screen.state().layout();
        QCOMPARE(layout.axis->breaks(0, layout.bounds.to.along).size(), 1U);
        for (int percent = 0; percent < 100; ++percent) {
            QVERIFY(QLineF(onArrow(screen, "ld2", percent / 100.0), screen.onEvent("bj2")).length() > 16);
        }
    }

    static void aLongTraceIsFollowedWithTheWholeExchangeInSight() {
        const Driver driver("clocks wall\nprocess A\nprocess S\n" + QString("A:\n").repeated(30) +
                            "A: ask send q\nS: got receive q\nS:\nS: said send r\nA: set receive r ntp(step)\n" +
                            QString("A:\n").repeated(30));
        const ViewDriver screen = present(driver);
        advance(screen, 35);
        QVERIFY(screen.narration().contains("NTP estimates"));
        QCOMPARE(faultsOn(screen, 14), QStringList());
        QVERIFY(isInSight(screen, eventIn(screen.state().execution(), "ask")));
        QVERIFY(!isInSight(screen, eventIn(screen.state().execution(), "a1")));
    }

    static void anEventNamedFarBackIsShownEvenIfSmaller() {
        const Driver driver("A: first\n" + QString("A:\n").repeated(30) + "A: last\n note \"Recall first.\"");
        const ViewDriver screen = present(driver);
        advance(screen, 31);
        QVERIFY(!isInSight(screen, eventIn(screen.state().execution(), "first")));
        advance(screen, 1);
        QVERIFY(isInSight(screen, eventIn(screen.state().execution(), "first")));
        QVERIFY(isInSight(screen, eventIn(screen.state().execution(), "last")));
    }

    static void aLostMessageChangesVerdictsAndEscGoesBack() {
        const Driver driver(lesson(1));
        const Document::Revision revision = driver.document().revision();
        const ViewDriver screen = present(driver);
        advance(screen, 6);
        const QString prepared = screen.narration() + screen.label("counter") + screen.drawn().join(' ');
        screen.choose(onArrow(screen, "bj1", 0.5), "Lose it before bj1");
        QCOMPARE(screen.narration(), "What if… hn1 ∥ ld1: Concurrent Verdicts changed (3): hn1 ∥ ld1 (was hn1 → ld1); "
                                     "hn1 ∥ bj1 (was hn1 → bj1); hn1 ∥ bj2 (was hn1 → bj2)");
        QVERIFY(!screen.drawn().contains("ld2"));
        screen.choose(onArrow(screen, "ld1", 0.5), "Lose it before ld1");
        QVERIFY(screen.narration().endsWith("More changes are still to come."));
        advance(screen, 2);
        screen.press({Qt::Key_Escape});
        QCOMPARE(screen.narration() + screen.label("counter") + screen.drawn().join(' '), prepared);
        QVERIFY(driver.document().revision() == revision && driver.document().undoable() == nullptr);
    }

    static void changedStampsStayMarkedAndAreListed() {
        const Driver driver(cart);
        const ViewDriver screen = present(driver);
        screen.press({Qt::Key_End});
        screen.click(onArrow(screen, "b1", 0.5));
        screen.press({Qt::Key_X});
        QVERIFY2(screen.narration().contains("Stamps changed (4): b1 L 1 (was 3); b1 [0,1,0] (was [2,1,0]); b2"),
                 qUtf8Printable(screen.narration()));
        // A second edit is still set against the lesson, not against the first.
        screen.drag({screen.onEvent("c1"), screen.onEvent("b2")});
        QCOMPARE(screen.stampsOf("b2"), "L 2 [0,2,1]");
        const Staging staging = screen.view().staging();
        QVERIFY(staging.flash == 1 && &staging.flashAgainst->trace() == &driver.document().trace());
        QVERIFY(screen.narration().contains("b2 [0,2,1] (was [2,2,0])"));
        screen.press({Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z});
        QVERIFY(!screen.narration().contains("What if") && screen.label("status").isEmpty());
    }

    static void anArrowIsDraggedElsewhereOrIntoTheOpen() {
        const Driver driver(cart);
        const ViewDriver screen = present(driver);
        screen.press({Qt::Key_End});
        const auto receivers = [&] {
            const Analysis& analysis = screen.state().analysis();
            return analysis.namesOf(analysis.order().receivers(analysis.trace().messages().front())).join(' ');
        };
        screen.drag({onArrow(screen, "b1", 0.5), screen.onEvent("c2")});
        QCOMPARE(receivers(), "c2");
        screen.press({Qt::Key_Escape});
        screen.drag({onArrow(screen, "b1", 0.5), onArrow(screen, "b1", 0.5) + QPoint(90, 0)});
        QCOMPARE(receivers(), "");
        screen.press({Qt::Key_Escape});
        screen.drag({onArrow(screen, "b1", 0.5), screen.onEvent("b2") + QPoint(80, 0)});
        QVERIFY(receivers() == "b1" && screen.narration().contains("b2 → b1 (was b1 → b2)"));
        screen.press({Qt::Key_Escape});

        // Esc in the middle of a drag cancels only that.
        screen.hold({onArrow(screen, "b1", 0.5), screen.onEvent("c2")});
        screen.press({Qt::Key_Escape});
        screen.release(screen.onEvent("c2"));
        QVERIFY(receivers() == "b1" && screen.view().isVisible());
    }

    static void anImpossibleWhatIfSaysWhy() {
        const Driver driver(cart);
        const ViewDriver screen = present(driver);
        screen.press({Qt::Key_End});
        screen.drag({screen.onEvent("b2"), screen.onEvent("a1")});
        QVERIFY(!screen.label("status").isEmpty() && !screen.narration().contains("What if"));
    }

    static void withOneScreenTheNotesWaitToBeAskedFor() {
        const Driver driver(cart);
        const ViewDriver screen = present(driver);
        QVERIFY(driver.window.findChild<QWidget*>("lectern") == nullptr);
        screen.press({Qt::Key_N});
        QVERIFY(viewIn(driver.find<QWidget>("lectern")).narration().contains("a1"));
    }
};

LIGHTCONE_SUITE(PresentTest)

} // namespace lightcone::testing

#include "present_test.moc"
