#include "diagram/draw/compose.h"
#include "document/placement.h"
#include "export/figure/figure.h"
#include "language/language.h"
#include "notation/writing/trace_writer.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QFontMetricsF>

namespace lightcone::testing {

class LayoutTest : public QObject {
    Q_OBJECT

    static Clocks randomClocks() {
        Clocks clocks;
        for (const ClockKind& kind : clockKinds()) {
            if (below(2) > 0 && kind.suits({})) {
                clocks.push_back(&kind);
            }
        }
        return clocks;
    }

    /// Measured afresh by Qt, not by the layout's own quick sums.
    static QRectF inkOf(const Words& words) {
        double width = 0;
        for (const Run& run : words.runs) {
            width += QFontMetricsF(typeface::font(run.weight)).horizontalAdvance(run.words);
        }
        return QRectF(words.rect.topLeft(), QSizeF(width * words.size / typeface::baseSize, words.rect.height()))
            .adjusted(0.01, 0.01, -0.01, -0.01);
    }

    static void checkApart(const Layout& layout, const Figure& figure) {
        std::vector<QRectF> taken;
        for (const EventId event : layout.analysis->order().sorted()) {
            if (layout.sieve.passes(event)) {
                taken.emplace_back(layout.projection.map(layout.centre(event)) - QPointF(10, 10), QSizeF(20, 20));
            }
        }
        QStringList names(std::ssize(taken), "a mark");
        for (const Item& item : figure.scene.items) {
            if (const auto* words = std::get_if<Words>(&item)) {
                taken.push_back(inkOf(*words));
                names << words->text();
            }
        }
        // To scale, events at one time share a place.
        for (auto rect = taken.begin() + (layout.ruler ? names.count("a mark") : 0); rect != taken.end(); ++rect) {
            RC_ASSERT(rect->isEmpty() || figure.frame.contains(*rect));
            const auto met =
                std::find_if(taken.begin(), rect, [&](const QRectF& other) { return other.intersects(*rect); });
            if (met != rect) {
                RC_FAIL((names[met - taken.begin()] + " overlaps " + names[rect - taken.begin()] + " in\n" +
                         writeTrace(layout.analysis->execution()))
                            .toStdString());
            }
        }
    }

private slots:
    static void cleanup() { useLanguage(languages().front()); }

    static void noLabelOverlapsOrIsClipped() {
        QVERIFY(holds(
            [] {
                useLanguage(languages()[below(languages().size())]);
                LayoutPtr layout = layOut(analyse(randomExecution({.words = true, .rules = true})), randomClocks());
                if (const auto edit = randomEdit(layout->analysis->execution()); edit && below(2) == 1) {
                    layout = layOut(analyse(*edit), layout->clocks, {.base = layout->axis.get()});
                }
                const auto events = layout->analysis->order().sorted();
                const Staging staging{.highlight = Highlight::of(*layout->analysis, events.empty()
                                                                                        ? std::vector<EventId>()
                                                                                        : std::vector{oneOf(events)})};
                checkApart(*layout, Figure::cropped(compose(*layout, staging, Theme::light()), {}, {}, 1));
            },
            200));
    }

    static void toScaleEventsStandAtTheirTimesAndLabelsGiveWay() {
        QVERIFY(holds([] {
            const Execution execution =
                edits::apply(randomExecution({.words = true, .physical = true, .jumps = true}), [](Trace& trace) {
                    trace.preamble().notation.axis = AxisStyle::ToScale;
                }).value();
            const LayoutPtr layout = layOut(analyse(execution), randomClocks());
            const auto events = execution.timeline().events();
            for (const EventId event : events) {
                const auto elapsed =
                    static_cast<double>(execution.timeline().time(event) - execution.timeline().time(events.front()));
                RC_ASSERT(std::abs(layout->events[event].along - layout->events[events.front()].along -
                                   (elapsed * layout->axis->scale())) < 0.01);
            }
            checkApart(*layout, Figure::cropped(compose(*layout, {}, Theme::light()), {}, {}, 1));
        }));
    }

    static void theAxisKeepsTheOrderOfTimeAndArrowsPointForward() {
        QVERIFY(holds([] {
            const LayoutPtr layout = layOut(analyse(randomExecution({.words = true})), randomClocks());
            const Timeline& timeline = layout->analysis->timeline();
            RC_ASSERT(
                std::ranges::is_sorted(timeline.events(), {}, [&](EventId e) { return layout->events[e].along; }));
            for (const EventId event : timeline.events()) {
                RC_ASSERT(layout->axis->timeAt(layout->events[event].along) == timeline.time(event));
            }
            for (const Arrow& arrow : layout->arrows) {
                RC_ASSERT(arrow.from.along < arrow.to.along);
            }
        }));
    }

    static void everyLabelLiesWithinTheLayoutsReach() {
        const LayoutPtr layout =
            layOut(analyse(executionOf("A: send x\nB: \"the longest label\" receive x send y\nA: receive y")),
                   defaultClocks());
        for (const EventId event : layout->analysis->order().sorted()) {
            for (const Block& block : {layout->events[event].caption, layout->events[event].stamps}) {
                QVERIFY(-block.offset <= layout->reach && block.offset + block.length <= layout->reach + 0.01);
            }
        }
    }

    static void layingOutAgainMovesNothing() {
        QVERIFY(holds([] {
            const LayoutPtr first = layOut(analyse(randomExecution({.words = true})), randomClocks());
            const LayoutPtr second = layOut(first->analysis, first->clocks, {.base = first->axis.get()});
            for (const EventId event : first->analysis->order().sorted()) {
                RC_ASSERT(std::abs(first->events[event].along - second->events[event].along) < 0.01);
            }
        }));
    }

    static void anEventLandsWhereItIsPutAndMovesNoOther() {
        const LayoutPtr before = layOut(analyse(executionOf(cart)), defaultClocks());
        for (const double along : {300.0, 345.0, 900.0}) {
            const Execution added = edits::addEvent(before->analysis->execution(), spotAt(*before, 0, along)).value();
            const LayoutPtr after = layOut(analyse(added), defaultClocks(), {.base = before->axis.get()});
            QVERIFY(std::abs(after->events[EventId(6)].along - along) < 1);
            for (const EventId event : before->analysis->order().sorted()) {
                QVERIFY(std::abs(after->events[event].along - before->events[event].along) < 0.01);
            }
        }
    }

    static void compactLanesKeepLabelsApartToo() {
        QVERIFY(holds(
            [] {
                const LayoutPtr layout = layOut(analyse(randomExecution({.words = true, .rules = true})),
                                                randomClocks(), {.density = Density::Compact});
                checkApart(*layout, Figure::cropped(compose(*layout, {}, Theme::light()), {}, {}, 1));
            },
            50));
    }

    static void filtersAndBriefLabelsKeepLabelsApartToo() {
        QVERIFY(holds([] {
            const Execution execution = edits::apply(randomExecution({.words = true, .rules = true}), [](Trace& trace) {
                                            trace.preamble().notation.labels =
                                                below(2) == 0 ? LabelStyle::Brief : LabelStyle::Full;
                                        }).value();
            const auto events = execution.order().sorted();
            RC_PRE(!events.empty());
            const Filter filter{.hidden = {oneOf(execution.trace().processes())},
                                .from = below(3) == 0 ? oneOf(events) : EventId(),
                                .to = below(3) == 0 ? oneOf(events) : EventId(),
                                .foldsRuns = below(2) == 0};
            const LayoutPtr whole = layOut(analyse(execution), randomClocks());
            const LayoutPtr layout =
                layOut(whole->analysis, whole->clocks, {.filter = filter, .measured = whole.get()});
            checkApart(*layout, Figure::cropped(compose(*layout, {}, Theme::light()), {}, {}, 1));
        }));
    }

    static void aDayBetweenTwoEventsStaysOnOneScreen() {
        QVERIFY(layOut(analyse(executionOf("A: at 5\nA: at 105\nA: at 86400000")), defaultClocks())->bounds.to.along <
                800);
    }
};

LIGHTCONE_SUITE(LayoutTest)

} // namespace lightcone::testing

#include "layout_test.moc"
