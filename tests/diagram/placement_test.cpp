#include "analysis/teaching/steps.h"
#include "diagram/draw/shapes.h"
#include "diagram/draw/tag_placer.h"
#include "document/placement.h"
#include "language/language.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/teaching/lessons.h"

#include <cmath>
#include <map>
#include <random>

namespace lightcone::testing {

/// Judges figures by their geometry alone, with none of the layout's own measures.
class PlacementTest : public QObject {
    Q_OBJECT

    static inline const QStringList denseFigures{R"(clocks lamport vector
process Client
process Leader
process F1
process F2
Client: "transfer" send t at 60
Leader: "log it" receive t send p at 150
F2: "vote yes" receive p send v2 at 260
F1: "vote yes" receive p send v1 at 240
Client: "retry" send u at 200
Leader: receive v1 at 330
Leader: receive u at 350
Leader: "decide" receive v2 send c send ok at 400
F1: "commit" receive c at 470
F2: "commit" receive c at 490
Client: receive ok at 500
message p "PREPARE"
message c "COMMIT"
message v1 "YES"
message v2 "YES")",
                                                 R"(clocks vector
process A
process B
process C
A: send x at 50
B: send y at 50
C: send z at 50
A: receive y at 170
B: receive z at 170
C: receive x at 170
A: receive z send p at 260
B: receive x send q at 260
C: receive y send r at 260
B: receive p receive r send lost at 380
A: receive q at 400
C: receive q at 400
message x "hello"
message y "hello"
message z "hello")"};

    static Execution running(const Execution& execution, TimeDirection direction) {
        return edits::apply(execution, [&](Trace& trace) { trace.preamble().notation.direction = direction; }).value();
    }

    static LayoutPtr laidOut(const Execution& execution, const LayoutOptions& options = {}) {
        return layOut(analyse(execution), openingClocks(execution.trace()), options);
    }

    /// About two events in three send or receive, and nearly every message arrives.
    static Execution busy(unsigned seed, std::size_t processes, std::size_t events) {
        std::mt19937 random(seed);
        Trace trace;
        while (trace.laneCount() < processes) {
            trace.addProcess(std::string(1, static_cast<char>('A' + trace.laneCount())));
        }
        std::vector<std::pair<MessageId, std::size_t>> inFlight;
        Millis time = 0;
        for (std::size_t left = events; left > 0; --left) {
            const bool receives = !inFlight.empty() && (random() % 5 < 2 || inFlight.size() >= left);
            const auto arrival = inFlight.begin() + (receives ? std::ptrdiff_t(random() % inFlight.size()) : 0);
            const std::size_t lane = receives ? arrival->second : random() % processes;
            const EventId event = trace.addEvent(trace.processes()[lane]);
            time += 20 + Millis(random() % 70);
            trace.setAt(event, time);
            if (receives) {
                trace.addReceipt(arrival->first, event);
                inFlight.erase(arrival);
            } else if (random() % 3 > 0) {
                inFlight.emplace_back(trace.addMessage(event), (lane + 1 + (random() % (processes - 1))) % processes);
            }
        }
        return Execution::of(trace).value();
    }

    /// Arrows whole, as far as they have come: the scene itself has holes in them wherever there are words.
    static std::vector<QPolygonF> linesOf(const Layout& layout, const Staging& staging, const Scene& scene) {
        const Canvas canvas{.layout = layout,
                            .staging = staging,
                            .theme = Theme::light(),
                            .viewport = {.rect = framing(layout, layout.projection), .projection = layout.projection}};
        std::vector<QPolygonF> lines;
        for (const Arrow& arrow : layout.arrows) {
            if (canvas.travelled(arrow) > 0) {
                lines.push_back(arrow.path(layout.projection, canvas.travelled(arrow)));
            }
        }
        for (const Casualty& casualty : casualtiesOn(canvas)) {
            lines.push_back(layout.pointerOf(casualty).path(layout.projection));
        }
        for (const Item& item : scene.items) {
            const auto* path = std::get_if<Path>(&item);
            if (path != nullptr && path->points.size() == 2 && path->stroke.width <= 1 &&
                path->stroke.colour.alpha() == 255) {
                lines.push_back(path->points); // A leader.
            }
        }
        return lines;
    }

    /// The words that a line runs through or that other words cover.
    static QStringList struck(const Layout& layout, const Staging& staging = {}) {
        const Scene scene = compose(layout, staging, Theme::light());
        const std::vector<QPolygonF> lines = linesOf(layout, staging, scene);
        QStringList found;
        std::vector<QRectF> earlier;
        for (const Item& item : scene.items) {
            if (const auto* words = std::get_if<Words>(&item); words != nullptr && !words->rect.isEmpty()) {
                const QRectF rect = words->rect.adjusted(0.01, 0.01, -0.01, -0.01);
                if (std::ranges::any_of(
                        lines, [&](const QPolygonF& line) { return !shapes::visiblePieces(line, rect).empty(); }) ||
                    std::ranges::any_of(earlier, [&](const QRectF& other) { return other.intersects(rect); })) {
                    found << words->text();
                }
                earlier.push_back(rect);
            }
        }
        return found;
    }

    static QStringList struckAtAnyStep(const Layout& layout) {
        QStringList found = struck(layout);
        const auto& steps = layout.analysis->get<Steps>();
        for (std::size_t index = 0; index < steps.size(); ++index) {
            Staging staging{.playhead = Playhead{.played = steps[index].played}};
            if (const Remark* remark = steps[index].remark) {
                staging.highlight = Highlight::of(*layout.analysis, remark->compared);
                if (!remark->cut.empty()) {
                    staging.cut = Cut::through(layout.analysis->order(), remark->cut);
                }
            }
            for (const QString& words : struck(layout, staging)) {
                found << QString("%1 at step %2").arg(words).arg(index + 1);
            }
        }
        return found;
    }

    /// The messages whose label has no leader and has its middle nearer to another's arrow, by more than a little.
    static QStringList strays(const Layout& layout) {
        QStringList found;
        for (const MessageLabel& label : layout.messageLabels) {
            const QRectF rect = layout.projection.map(label.area);
            const auto gapTo = [&](const Arrow& arrow) {
                int gap = 0;
                while (
                    gap < 40 &&
                    shapes::visiblePieces(arrow.path(layout.projection), rect.adjusted(-gap, -gap, gap, gap)).empty()) {
                    ++gap;
                }
                return gap + (shapes::distance(rect.center(), arrow.path(layout.projection)) / 2);
            };
            const double own = gapTo(label.arrow);
            if (!label.isAdrift && std::ranges::any_of(layout.arrows, [&](const Arrow& arrow) {
                    return arrow.message != label.arrow.message && gapTo(arrow) < own - 3;
                })) {
                found << layout.analysis->names().of(label.arrow.message);
            }
        }
        return found;
    }

    static void checkClear(const Execution& execution, const QString& name, Density density) {
        const LayoutPtr layout = laidOut(execution, {.density = density});
        const QStringList faults = struckAtAnyStep(*layout) + strays(*layout);
        QVERIFY2(faults.isEmpty(), qUtf8Printable(name + ": " + faults.join("; ")));
    }

    static Execution decorated() {
        const Execution plain = executionOf(denseFigures.front());
        return edits::apply(
                   plain,
                   [](Trace& trace) {
                       const auto& leader = trace.lane(1).events;
                       trace.setLook(leader[0], {.bars = {{.label = Text::plain("undecided"), .until = leader[3]}}});
                       trace.setLook(leader[2], {.asides = {{.text = Text::plain("a duplicate, which is ignored")}},
                                                 .cuts = {"before the decision"}});
                       trace.setLook(trace.lane(2).events[0], {.cuts = {"before the decision"}});
                       trace.setLook(trace.lane(0).events[1], {.cuts = {"before the decision"}});
                   })
            .value();
    }

private slots:
    static void cleanup() { useLanguage(languages().front()); }

    static void theJudgeSeesAnArrowThroughALabel() {
        const Execution pinned = edits::apply(executionOf("A: send m\nB: receive m"), [](Trace& trace) {
                                     trace.setLook(trace.messages().front(), {.pin = Pin{}});
                                 }).value();
        QCOMPARE(struck(*laidOut(pinned)), QStringList{"m"});
    }

    static void nothingCrossesTheWordsOfALesson() {
        for (const auto& language : languages()) {
            useLanguage(language);
            for (const QString& path : lessonPaths()) {
                const Execution lesson = executionOf(QString::fromUtf8(contentsOf(path)));
                checkClear(lesson, path, Density::Roomy);
                checkClear(lesson, path + ", compact", Density::Compact);
            }
        }
    }

    static void nothingCrossesTheWordsOfADenseFigure() {
        for (const TimeDirection direction : {TimeDirection::Right, TimeDirection::Down, TimeDirection::Up}) {
            for (const QString& text : denseFigures) {
                checkClear(running(executionOf(text), direction), text.left(40), Density::Roomy);
            }
        }
    }

    static void randomTracesAreRarelyCrossedAndKeepLabelsOnOneSide() {
        constexpr unsigned figures = 30;
        for (const TimeDirection direction : {TimeDirection::Right, TimeDirection::Down}) {
            qsizetype crossings = 0;
            qsizetype astray = 0;
            int onUsualSide = 0;
            for (unsigned seed = 0; seed < figures; ++seed) {
                const LayoutPtr layout = laidOut(running(busy(seed, 4, 22), direction));
                crossings += struck(*layout).size();
                astray += strays(*layout).size();
                for (const EventId event : layout->analysis->order().sorted()) {
                    const bool isBeyond = layout->labelOf(event).centre().across > layout->centre(event).across;
                    onUsualSide += isBeyond == (layout->analysis->order().lane(event) == 3) ? 1 : 0;
                }
            }
            QVERIFY2(crossings <= figures / 2, qPrintable(QString::number(crossings)));
            QVERIFY2(astray <= figures / 10, qPrintable(QString::number(astray)));
            QVERIFY2(onUsualSide >= 0.75 * figures * 22, qPrintable(QString::number(onUsualSide)));
        }
    }

    static void aLongRunOfBroadcastsStaysReadable() {
        std::mt19937 random(1);
        std::multimap<Millis, QString> lines;
        for (int round = 0; round < 56; ++round) {
            const Millis start = 50 + (round * 380);
            const int leader = 1 + (round / 10 % 5);
            lines.emplace(start, QString("S%1: send a%2").arg(leader).arg(round));
            for (int other = 1; other < 5; ++other) {
                const Millis arrival = start + 60 + Millis(random() % 110);
                const QString reply = QString("r%1_%2").arg(round).arg(other);
                lines.emplace(
                    arrival,
                    QString("S%1: receive a%2 send %3").arg(1 + ((leader - 1 + other) % 5)).arg(round).arg(reply));
                lines.emplace(arrival + 60 + Millis(random() % 110), QString("S%1: receive %2").arg(leader).arg(reply));
            }
        }
        QString text = "clocks lamport\nnames none\nprocess S1\nprocess S2\nprocess S3\nprocess S4\nprocess S5\n";
        for (const auto& [time, line] : lines) {
            text += QString("%1 at %2\n").arg(line).arg(time);
        }
        const LayoutPtr layout = laidOut(executionOf(text));
        QCOMPARE(struck(*layout), QStringList());
        QVERIFY(framing(*layout, layout->projection).height() < 640);
    }

    static void anEditMovesLittleThatItDidNotTouch() {
        int labels = 0;
        int movedLabels = 0;
        int gaps = 0;
        int changedGaps = 0;
        for (unsigned seed = 0; seed < 20; ++seed) {
            const LayoutPtr before = laidOut(busy(seed, 4, 22));
            const Execution& execution = before->analysis->execution();
            const double along = before->bounds.to.along * (seed + 2) / 24;
            const LayoutPtr after = laidOut(edits::addEvent(execution, spotAt(*before, seed % 4, along)).value(),
                                            {.base = before->axis.get()});
            const auto events = execution.timeline().events();
            for (std::size_t rank = 1; rank < events.size(); ++rank) {
                const auto gapIn = [&](const Layout& layout) {
                    return layout.events[events[rank]].along - layout.events[events[rank - 1]].along;
                };
                const Block& was = before->events[events[rank]].caption;
                const Block& now = after->events[events[rank]].caption;
                if (std::abs(before->events[events[rank]].along - along) > 150) {
                    ++labels;
                    movedLabels += std::hypot(was.offset - now.offset, was.shift - now.shift) > 8 ? 1 : 0;
                    ++gaps;
                    changedGaps += std::abs(gapIn(*before) - gapIn(*after)) > 8 ? 1 : 0;
                }
            }
        }
        QVERIFY2(movedLabels <= labels / 20, qPrintable(QString("%1 of %2").arg(movedLabels).arg(labels)));
        QVERIFY2(changedGaps <= gaps / 20, qPrintable(QString("%1 of %2").arg(changedGaps).arg(gaps)));
    }

    static void barsAsidesAndCutsHaveClearWords() {
        for (const TimeDirection direction : {TimeDirection::Right, TimeDirection::Down, TimeDirection::Up}) {
            const LayoutPtr layout = laidOut(running(decorated(), direction));
            QCOMPARE(layout->annotations.size(), 3U);
            QCOMPARE(struckAtAnyStep(*layout), QStringList());
        }
    }

    static void aPinnedLabelStandsWhereItIsPinned() {
        constexpr Pin pin{.along = 35, .across = -70};
        for (const Execution& plain : {executionOf(denseFigures.back()), busy(1, 4, 1200)}) {
            const EventId event = plain.trace().lane(1).events[1];
            const MessageId message = plain.trace().messages()[1];
            const LayoutPtr layout =
                laidOut(edits::apply(plain, [&](Trace& trace) {
                            trace.setLook(event, {.pin = pin, .asides = {{.text = Text::plain("note"), .pin = pin}}});
                            trace.setLook(message, {.pin = pin});
                        }).value());
            int pinned = 0;
            for (const PlacedLabel& label : layout->labelsNear(0, layout->bounds.to.along)) {
                if (label.owner == decltype(label.owner)(event) || label.owner == decltype(label.owner)(message)) {
                    ++pinned;
                    QVERIFY(std::abs(label.area.centre().along - label.origin.along - pin.along) < 0.01);
                    QVERIFY(std::abs(label.area.centre().across - label.origin.across - pin.across) < 0.01);
                }
            }
            QCOMPARE(pinned, 3);
        }
    }

    static void namesCanBeLeftOut() {
        const auto wordsWith = [](NameStyle names) {
            const Execution execution =
                edits::apply(executionOf("clocks none\nA: mine send x\nB: \"got it\" receive x send y\nA: receive y\n"
                                         "message x \"ping\""),
                             [&](Trace& trace) { trace.preamble().notation.names = names; })
                    .value();
            QStringList all;
            for (const Item& item : compose(*laidOut(execution), {}, Theme::light()).items) {
                if (const auto* words = std::get_if<Words>(&item)) {
                    all << words->text();
                }
            }
            all.sort();
            return all.join('|');
        };
        QCOMPARE(wordsWith(NameStyle::All), "A|B|a2|b1 got it|mine|x: ping|y");
        QCOMPARE(wordsWith(NameStyle::Given), "A|B|got it|mine|ping|y");
        QCOMPARE(wordsWith(NameStyle::None), "A|B|got it|ping");
    }

    static void aFigureTakesTheShapeThatIsAsked() {
        for (const TimeDirection direction : {TimeDirection::Right, TimeDirection::Down}) {
            for (const double aspect : {16.0 / 9, 4.0 / 3, 0.8}) {
                const LayoutPtr layout =
                    laidOut(running(executionOf(denseFigures.back()), direction), {.aspect = aspect});
                const QRectF frame = framing(*layout, layout->projection);
                QVERIFY2(std::abs((frame.width() / frame.height() / aspect) - 1) < 0.05,
                         qPrintable(QString("%1 for %2").arg(frame.width() / frame.height()).arg(aspect)));
                QCOMPARE(struck(*layout), QStringList());
            }
        }
    }
};

LIGHTCONE_SUITE(PlacementTest)

} // namespace lightcone::testing

#include "placement_test.moc"
