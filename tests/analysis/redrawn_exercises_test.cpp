#include "analysis/practice/exercises.h"
#include "language/faults.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <lightcone/practice/answers.h>
#include <lightcone/practice/dice.h>
#include <lightcone/replay/replay.h>

#include <QRegularExpression>

namespace lightcone::testing {

/// Answers are worked out here from what a task's figure shows, by rules that share no code with the tasks.
class RedrawnExercisesTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<qlonglong>;

    struct Posed {
        AnalysisPtr figure;
        std::shared_ptr<const Task> task;

        [[nodiscard]] bool accepts(const QString& typed) const {
            return task->mark(*figure, {.typed = typed}).value().isRight;
        }
        [[nodiscard]] QString complaintAbout(const QString& typed) const {
            const Fallible<Feedback> marked = task->mark(*figure, {.typed = typed});
            return marked ? QString() : sentenceOf(marked.error());
        }
        [[nodiscard]] QString labelOf(EventId event) const { return fromUtf8(figure->trace().label(event, {})); }
        [[nodiscard]] Numbers numbersAt(EventId event) const {
            static const QRegularExpression number(R"((?<!T)-?\d+)");
            Numbers numbers;
            for (const QRegularExpressionMatch& match : number.globalMatch(labelOf(event))) {
                numbers.push_back(match.captured().toLongLong());
            }
            return numbers;
        }
    };

    static std::vector<Posed> posedOn(std::string_view key, const Execution& execution, std::uint64_t seed = 1) {
        std::vector<Posed> all;
        for (const auto& task : findExercise(key)->pose(execution, 40, seed)) {
            all.push_back({.figure = analyse(task->figure(false).value_or(Execution())), .task = task});
        }
        return all;
    }
    static Execution generated(std::string_view key, PuzzleSize size) {
        return findExercise(key)->generate(below(1'000'000), size, {});
    }
    static PuzzleSize anySize() { return {.processes = 3 + below(3), .events = 8 + below(17)}; }
    static QString spelled(const Numbers& numbers) {
        QStringList each;
        for (const qlonglong number : numbers) {
            each << asText(number);
        }
        return '[' + each.join(' ') + ']';
    }

    /// Whether each event's shown stamp is what the lines and those arrows make of its causes' shown stamps. A loop
    /// cannot pass, since a stamp would have to exceed itself.
    static bool explainsStamps(const Posed& posed, const std::map<EventId, Numbers>& shown,
                               const std::vector<EventPair>& arrows) {
        const CausalOrder& order = posed.figure->order();
        return std::ranges::all_of(order.sorted(), [&](EventId event) {
            Numbers stamp = order.previous(event) ? shown.at(order.previous(event)) : Numbers(order.laneCount());
            for (const auto& [sender, receiver] : arrows) {
                for (std::size_t lane = 0; lane < stamp.size() && receiver == event; ++lane) {
                    stamp[lane] = std::max(stamp[lane], shown.at(sender)[lane]);
                }
            }
            ++stamp[order.lane(event)];
            return stamp == shown.at(event);
        });
    }

    /// Every way to draw so many arrows, twice the same one and along a line included, that gives the stamps shown.
    static QStringList drawingsFor(const Posed& posed, std::size_t count) {
        std::map<EventId, Numbers> shown;
        std::vector<EventPair> pairs;
        for (const EventId event : posed.figure->order().sorted()) {
            shown[event] = posed.numbersAt(event);
        }
        for (const auto& [a, earlier] : shown) {
            for (const auto& [b, later] : shown) {
                if (a != b && std::ranges::equal(earlier, later, std::less_equal())) {
                    pairs.emplace_back(a, b);
                }
            }
        }
        QStringList drawings;
        std::vector<std::size_t> picks(count);
        std::vector<EventPair> arrows(count);
        while (true) {
            std::ranges::transform(picks, arrows.begin(), [&](std::size_t pick) { return pairs[pick]; });
            if (explainsStamps(posed, shown, arrows)) {
                QString& drawing = drawings.emplace_back();
                for (const auto& [a, b] : arrows) {
                    drawing += posed.figure->nameOf(a) + "->" + posed.figure->nameOf(b) + ' ';
                }
            }
            const auto next = std::ranges::find_if(picks, [&](std::size_t pick) { return pick + 1 < pairs.size(); });
            if (next == picks.end()) {
                return drawings;
            }
            std::fill(picks.begin(), std::next(next), *next + 1);
        }
    }

    /// By the lines' order and the labels alone.
    static bool couldHappen(const Posed& posed, const std::vector<EventId>& events) {
        std::vector<std::size_t> done(posed.figure->trace().laneCount());
        QStringList sent;
        for (const EventId event : events) {
            const QString label = posed.labelOf(event);
            std::size_t& count = done[posed.figure->order().lane(event)];
            if (count != posed.figure->order().position(event) ||
                (label.startsWith("receive") && !sent.contains("send" + label.mid(7)))) {
                return false;
            }
            ++count;
            sent << label;
        }
        return true;
    }

private slots:
    static void arrowsAreSetOnlyWhereOneDrawingGivesTheStamps() {
        QVERIFY(holds(
            [] {
                Dice dice(below(1'000'000));
                const Execution trace = below(4) == 0
                                            ? generated("arrows", {.events = 8})
                                            : randomExchanges({.processes = 2 + below(2), .events = 7}, {}, dice);
                for (const Posed& posed : posedOn("arrows", trace)) {
                    RC_ASSERT(posed.figure->trace().messages().empty());
                    const QStringList drawings = drawingsFor(posed, trace.trace().receipts().size());
                    RC_ASSERT(drawings.size() == 1);
                    RC_ASSERT(posed.accepts(drawings.front()));
                    const QString first = posed.figure->nameOf(posed.figure->order().sorted().front());
                    RC_ASSERT(!posed.accepts(drawings.front() + first + ' ' + first));
                }
            },
            60));
    }

    static void anArrowThatTellsNothingNewIsNotAskedFor() {
        for (const char* text :
             {"A: send x\nA: send y\nB: receive y\nB: receive x", "A: send x send y\nB: receive x\nA: receive y",
              "A: send x\nB: receive x send y\nC: receive y\nC: receive x"}) {
            QVERIFY2(posedOn("arrows", executionOf(text)).empty(), text);
        }
        const Posed multicast =
            posedOn("arrows", executionOf("A: send x\nB: receive x\nC: receive x\nC: send lost")).at(0);
        QCOMPARE(drawingsFor(multicast, 2).size(), 1);
        QVERIFY(multicast.accepts("A1 → C1，a1→b1"));
        QCOMPARE(multicast.complaintAbout("a1 b1 a1"), "Each arrow needs two events: its sender, then its receiver.");
        QCOMPARE(multicast.complaintAbout("a1 -> b11"), "There is no event “b11”.");
        QCOMPARE(multicast.complaintAbout(" "), "The name of an event is expected here.");
    }

    static void exactlyOneStampIsWrong() {
        QVERIFY(holds(
            [] {
                const Posed posed = posedOn("wrong", generated("wrong", anySize()), below(1000)).at(0);
                const CausalOrder& order = posed.figure->order();
                std::map<EventId, Numbers> right;
                int wrong = 0;
                for (const EventId event : order.sorted()) {
                    Numbers& stamp = right[event] = Numbers(order.laneCount());
                    order.forEachCause(event, [&](EventId cause) {
                        std::ranges::transform(stamp, right[cause], stamp.begin(), std::ranges::max);
                    });
                    ++stamp[order.lane(event)];
                    const bool isWrong = stamp != posed.numbersAt(event);
                    wrong += isWrong ? 1 : 0;
                    RC_ASSERT(posed.accepts(posed.figure->nameOf(event) + ": " + spelled(stamp)) == isWrong);
                    RC_ASSERT(!posed.accepts(posed.figure->nameOf(event) + spelled(posed.numbersAt(event))));
                }
                RC_ASSERT(wrong == 1);
            },
            40));
    }

    static void everyValidOrderIsAcceptedAndTheFigureShowsNone() {
        QVERIFY(holds(
            [] {
                const Posed posed = posedOn("order", generated("order", {.events = 8})).at(0);
                const Analysis& figure = *posed.figure;
                RC_ASSERT(!couldHappen(posed, {figure.timeline().events().begin(), figure.timeline().events().end()}));
                std::vector<std::size_t> lanes;
                for (const EventId event : figure.order().sorted()) {
                    lanes.push_back(figure.order().lane(event));
                }
                std::ranges::sort(lanes);
                int valid = 0;
                for (bool more = true; more; more = std::ranges::next_permutation(lanes).found) {
                    std::vector<std::size_t> done(figure.trace().laneCount());
                    std::vector<EventId> events;
                    for (const std::size_t lane : lanes) {
                        events.push_back(figure.trace().lane(lane).events[done[lane]]);
                        ++done[lane];
                    }
                    valid += couldHappen(posed, events) ? 1 : 0;
                    RC_ASSERT(posed.accepts(figure.namesOf(events).join(' ')) == couldHappen(posed, events));
                }
                RC_ASSERT(valid > 1);
                const auto ticks = std::get<ClosedQuestion::Ticks>(posed.task->closed(figure).answer);
                RC_ASSERT(!std::ranges::all_of(ticks, &ClosedQuestion::Tick::isRight));
                for (const auto& [text, isRight] : ticks) {
                    RC_ASSERT(posed.accepts(text) == isRight);
                }
            },
            6));
    }

    static void anOrderMayNameEventsThatHoldItsOwnSigns() {
        Trace trace = executionOf("A: x send m\nA: y\nB: z receive m").trace();
        trace.setName(EventId(0), "pay, then");
        trace.setName(EventId(1), "pay");
        const Posed posed = posedOn("order", Execution::of(trace).value()).at(0);
        QVERIFY(posed.accepts("pay, then, z, pay") && !posed.accepts("pay, pay, then, z"));
        QCOMPARE(posed.complaintAbout("z, pay"), "Give every event. Still to place: pay, then.");
        QCOMPARE(posed.complaintAbout("z z"), "“z” is given twice.");
    }

    static void theCutsWithNoOrphanAreTheAnswer() {
        QVERIFY(holds(
            [] {
                const Posed posed = posedOn("cuts", generated("cuts", {})).at(0);
                const CausalOrder& order = posed.figure->order();
                QStringList consistent;
                QStringList others;
                for (std::size_t code = 0; code < (std::size_t{1} << (3 * order.laneCount())); ++code) {
                    Numbers counts;
                    bool exists = true;
                    for (std::size_t lane = 0; lane < order.laneCount(); ++lane) {
                        counts.push_back(static_cast<qlonglong>((code >> (3 * lane)) % 8));
                        exists = exists && std::cmp_less_equal(counts.back(), order.laneSize(lane));
                    }
                    const auto has = [&](EventId id) {
                        return std::cmp_less(order.position(id), counts[order.lane(id)]);
                    };
                    const auto isOrphan = [&](Receipt one) {
                        return has(one.event) && !has(order.sender(one.message));
                    };
                    if (exists) {
                        (std::ranges::any_of(posed.figure->trace().receipts(), isOrphan) ? others : consistent)
                            << spelled(counts);
                    }
                }
                RC_ASSERT(consistent.size() >= 8 && consistent.size() <= 12);
                RC_ASSERT(posed.accepts(consistent.join(", ")));
                RC_ASSERT(posed.accepts(consistent.join(' ').remove('[').remove(']')));
                RC_ASSERT(!posed.accepts(consistent.mid(1).join("")));
                RC_ASSERT(!posed.accepts(consistent.join("") + oneOf(others)));
            },
            30));
    }

    static void ntpFollowsFromTheFourReadings() {
        QVERIFY(holds(
            [] {
                const std::vector<Posed> both = posedOn("ntp", generated("ntp", {}));
                Numbers at;
                for (const EventId event : both.at(0).figure->timeline().events()) {
                    at.push_back(both[0].numbersAt(event).at(0));
                }
                const qlonglong delay = at.at(3) - at[0] - at[2] + at[1];
                const qlonglong offset = at[1] - at[0] - (delay / 2);
                RC_ASSERT(delay % 2 == 0 && offset != 0);
                RC_ASSERT(both[0].accepts(asText(offset).replace('-', "−") + " ms") &&
                          both.at(1).accepts(asText(delay)));
                RC_ASSERT(both[0].task->hint(*both[0].figure, {.typed = asText(-offset)}).startsWith("Mind the sign"));
                RC_ASSERT(!both[1].accepts(asText(at[3] - at[0])));
            },
            40));
        const std::vector<Posed> lesson =
            posedOn("ntp", executionOf(contentsOf(":/lessons/12-drift-and-ntp.lightcone")));
        QVERIFY(lesson.at(1).accepts("210"));
    }

    /// By the three cases of Kulkarni and others' paper.
    static void hybridStampsFollowFromTheWallClocks() {
        QVERIFY(holds(
            [] {
                std::map<EventId, Numbers> stamps{{EventId(), {0, 0}}};
                for (const Posed& posed : posedOn("hlc", generated("hlc", anySize()))) {
                    const CausalOrder& order = posed.figure->order();
                    const EventId event = posed.task->setup().spotlight;
                    RC_ASSERT(posed.numbersAt(event).size() == 1U);
                    const Numbers own = stamps.at(order.previous(event));
                    const Numbers carried = order.receives(event).empty()
                                                ? Numbers{-1, 0}
                                                : stamps.at(order.sender(order.receives(event)[0]));
                    const qlonglong wall = std::max({own[0], carried[0], posed.numbersAt(event)[0]});
                    const qlonglong count =
                        1 + std::max(wall == own[0] ? own[1] : -1, wall == carried[0] ? carried[1] : -1);
                    stamps[event] = {wall, count};
                    RC_ASSERT(posed.accepts(spelled({wall, count})) && !posed.accepts(spelled({wall, count + 1})));
                }
                RC_ASSERT(std::ranges::any_of(stamps, [](const auto& entry) { return entry.second[1] > 1; }));
            },
            15));
    }

    static void theStandingWritesAreThoseThatAStoreKeeps() {
        const auto agrees = [](const Posed& posed) {
            const Trace& trace = posed.figure->trace();
            Value held;
            replay(posed.figure->execution(), "siblings-dotted", [&](EventId event, const Replica& replica) {
                held = event == posed.task->setup().spotlight ? replica.value(Replica::whole) : held;
            });
            Attempt attempt;
            for (const auto& [event, operations] : trace.operations()) {
                if (std::ranges::count(std::get<std::vector<std::string>>(held), operations[0].arguments.at(0)) > 0) {
                    attempt.picked.push_back(event);
                }
            }
            const bool isRight = posed.task->mark(*posed.figure, attempt).value().isRight;
            attempt.picked.pop_back();
            return isRight && !posed.task->mark(*posed.figure, attempt).value().isRight;
        };
        QVERIFY(holds(
            [&] {
                const std::vector<Posed> merges = posedOn("siblings", generated("siblings", anySize()));
                RC_ASSERT(merges.size() > 1U && std::ranges::all_of(merges, agrees));
            },
            30));
        const auto puts = posedOn("siblings", executionOf(contentsOf(":/lessons/20-false-siblings.lightcone")));
        QVERIFY(!puts.empty() && std::ranges::all_of(puts, agrees));
    }

    static void anyTraceIsEitherAskedAboutInFullOrLeftAlone() {
        QVERIFY(holds(
            [] {
                const Execution trace =
                    randomExecution({.words = true, .rules = true, .physical = true, .jumps = true});
                for (const char* key : {"arrows", "wrong", "order", "cuts", "ntp", "hlc"}) {
                    for (const Posed& posed : posedOn(key, puzzleFrom(trace), below(1000))) {
                        RC_ASSERT(posed.figure->trace().remarks().empty() && posed.task->figure(true).has_value());
                        RC_ASSERT(posed.accepts(posed.task->printed(*posed.figure).solution));
                        RC_ASSERT(!posed.task->closed(*posed.figure).working.isEmpty());
                    }
                }
            },
            60));
    }
};

LIGHTCONE_SUITE(RedrawnExercisesTest)

} // namespace lightcone::testing

#include "redrawn_exercises_test.moc"
