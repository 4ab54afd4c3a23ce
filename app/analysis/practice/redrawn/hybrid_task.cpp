#include "analysis/practice/redrawn/hybrid_task.h"

#include "analysis/clocks/hybrid_column.h"
#include "analysis/practice/redrawn/redrawn_task.h"
#include "base/tr.h"
#include "notation/reading/typed_vector.h"

#include <algorithm>

namespace lightcone {
namespace {

struct HybridTruth {
    explicit HybridTruth(const Analysis& analysis)
        : walls(&analysis.get<WallColumn>().stamps()), stamps(hybridStamps(analysis.execution(), *walls)) {}

    const PhysicalStamps* walls;
    HybridStamps stamps;
};

class HybridTask final : public RedrawnTask {
public:
    HybridTask(AnalysisPtr clocked, EventId event) : RedrawnTask(std::move(clocked)), event_(event) {}

    [[nodiscard]] QString prompt(const Analysis& /*analysis*/) const override {
        return paragraphOf({given(), fill(Tr::tr("What is the HLC stamp (l,c) of %1?"), truth().nameOf(event_))});
    }
    [[nodiscard]] Setup setup() const override { return {.spotlight = event_}; }
    [[nodiscard]] std::optional<Execution> figure(bool isAnswered) const override {
        Trace trace = bareTrace(truth().execution());
        // Those are the rules of the logical clocks. This one counts every event.
        trace.preamble().rules = {};
        for (const ProcessId process : trace.processes()) {
            trace.setClocks(process, {});
        }
        const std::size_t told = truth().timeline().rank(event_) + (isAnswered ? 1 : 0);
        for (const EventId event : truth().order().sorted()) {
            const QString stamp = truth().timeline().rank(event) < told ? '\n' + column().text(event) : QString();
            trace.setLabel(event,
                           (fill("pt = %1", truth().get<HybridTruth>().walls->wall(event)) + stamp).toStdString());
        }
        return Execution::of(std::move(trace)).value();
    }
    [[nodiscard]] QString placeholder(const Analysis& /*analysis*/) const override { return "(l,c)"; }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& /*analysis*/, const Attempt& given) const override {
        const Fallible<HybridStamp> answer = stampIn(given);
        if (!answer) {
            return std::unexpected(answer.error());
        }
        return *answer == stamp() ? feedbackOn(Mistake::None, {sum()})
                                  : feedbackOn(Mistake::Unknown, {sum()}, adviceFor(*answer));
    }
    [[nodiscard]] QString hint(const Analysis& /*analysis*/, const Attempt& wrong) const override {
        return adviceFor(stampIn(wrong).value_or(HybridStamp()));
    }
    [[nodiscard]] Printed printed(const Analysis& /*analysis*/) const override {
        return {.prompt = paragraphOf({given(), Tr::tr("Give the HLC stamp (l,c) of each of these events.")}),
                .solution = column().text(event_),
                .blankLength = 10,
                .before = fill(Tr::tr("%1: %2"), truth().nameOf(event_), QString())};
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& analysis) const override {
        const Printed line = printed(analysis);
        const ClosedQuestion::NumberLine blanks{
            .label = line.before,
            .blanks = {{.before = "(", .value = stamp().wall},
                       {.before = ",", .value = static_cast<Millis>(stamp().counter)}},
            .after = ")"};
        return {.prompt = line.prompt, .answer = ClosedQuestion::Numbers{blanks}, .working = {sum()}};
    }

private:
    static QString given() {
        return Tr::tr("pt is what a process’s wall clock reads. Each hybrid logical clock starts at (0,0).");
    }
    static Fallible<HybridStamp> stampIn(const Attempt& given) {
        return attempt([&] {
            const VectorClock pair = orThrow(readVectorOver(given.typed, {"l", "c"}));
            return HybridStamp{.wall = static_cast<Millis>(pair[0]), .counter = pair[1]};
        });
    }

    [[nodiscard]] const HybridColumn& column() const { return truth().get<HybridColumn>(); }
    [[nodiscard]] HybridStamp stamp() const { return truth().get<HybridTruth>().stamps[event_]; }
    [[nodiscard]] QString sum() const {
        return fill(Tr::tr("%1: %2"), truth().nameOf(event_), column().arithmetic(event_));
    }
    [[nodiscard]] QString adviceFor(HybridStamp wrong) const {
        return wrong.wall != stamp().wall
                   ? Tr::tr("l is the largest of the process’s last l, the l of any message received, and pt.")
                   : Tr::tr("l is right. c is 0 if pt alone gave l, and else one more than the largest c that came "
                            "with that l.");
    }

    EventId event_;
};

bool countsAndCatchesUp(const Execution& puzzle) {
    const HybridStamps stamps = hybridStamps(puzzle, PhysicalStamps(puzzle));
    const auto countsTwice = [&](EventId event) { return stamps[event].counter >= 2; };
    const auto catchesUp = [&](EventId event) {
        const EventId previous = puzzle.order().previous(event);
        return previous && stamps[previous].counter > 0 && stamps[event].counter == 0;
    };
    return std::ranges::any_of(puzzle.order().sorted(), countsTwice) &&
           std::ranges::any_of(puzzle.order().sorted(), catchesUp);
}

} // namespace

Execution generateSkewedPuzzle(std::uint64_t seed, PuzzleSize size, const Trace& course) {
    for (Dice dice = diceOfKind("hlc", seed);;) {
        Trace trace = nextPuzzle(dice, size, course).trace();
        for (const ProcessId process : trace.processes()) {
            trace.setClocks(process, {.skew = 10 * static_cast<Millis>(dice.below(40))});
        }
        if (Execution puzzle = Execution::of(std::move(trace)).value(); countsAndCatchesUp(puzzle)) {
            return puzzle;
        }
    }
}

Tasks poseHybridStamps(const Execution& execution, std::size_t count, std::uint64_t /*seed*/) {
    if (!isWorkable(execution)) {
        return {};
    }
    Trace trace = execution.trace();
    trace.preamble().notation.times = TimeStyle::Milliseconds; // As the answers are typed.
    const AnalysisPtr clocked = analyse(Execution::of(std::move(trace)).value());
    const HybridStamps& stamps = clocked->get<HybridTruth>().stamps;
    const auto events = clocked->timeline().events();
    if (std::ranges::none_of(events, [&](EventId event) { return stamps[event].counter > 0; })) {
        return {};
    }
    Tasks tasks;
    for (const EventId event : events.first(std::min(count, events.size()))) {
        tasks.push_back(std::make_shared<const HybridTask>(clocked, event));
    }
    return tasks;
}

} // namespace lightcone
