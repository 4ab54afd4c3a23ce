#include "analysis/practice/redrawn/cut_list_task.h"

#include "analysis/clocks/vector_column.h"
#include "analysis/marks.h"
#include "analysis/practice/redrawn/redrawn_task.h"
#include "analysis/practice/redrawn/typed_answers.h"
#include "analysis/verdicts/cut_verdict.h"
#include "analysis/verdicts/verdict.h"
#include "base/tr.h"

#include <lightcone/practice/answers.h>

#include <algorithm>

namespace lightcone {
namespace {

class CutListTask final : public RedrawnTask {
public:
    CutListTask(AnalysisPtr bare, std::vector<Cut> cuts) : RedrawnTask(std::move(bare)), cuts_(std::move(cuts)) {}

    [[nodiscard]] QString prompt(const Analysis& /*analysis*/) const override {
        return paragraphOf({given(), Tr::tr("List all the consistent cuts, with the empty one and the full one.")});
    }
    [[nodiscard]] std::optional<Execution> figure(bool /*isAnswered*/) const override { return truth().execution(); }
    [[nodiscard]] QString placeholder(const Analysis& /*analysis*/) const override {
        return spelled({cuts_.front()}) + ", …";
    }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& /*analysis*/, const Attempt& given) const override {
        const Fallible<std::vector<Cut>> listed = readCuts(truth(), given.typed);
        if (!listed) {
            return std::unexpected(listed.error());
        }
        const std::vector<Cut> missed = without(cuts_, *listed);
        const std::vector<Cut> extra = without(*listed, cuts_);
        QStringList reasons;
        if (!missed.empty()) {
            reasons << fill(Tr::tr("Missed: %1."), spelled(missed));
        }
        if (!extra.empty()) {
            reasons << fill(Tr::tr("Not consistent: %1."), spelled(extra)) << judge(truth(), extra.front()).reason;
        }
        return feedbackOn(reasons.isEmpty() ? Mistake::None : Mistake::Unknown, {spelled(cuts_)},
                          paragraphOf(reasons.isEmpty() ? demands() : reasons));
    }
    [[nodiscard]] QString hint(const Analysis& /*analysis*/, const Attempt& wrong) const override {
        const std::vector<Cut> listed = readCuts(truth(), wrong.typed).value_or(std::vector<Cut>());
        return paragraphOf(
            {fill(Tr::tr("Still to find: %1. Picked wrongly: %2."), without(cuts_, listed).size(),
                  without(listed, cuts_).size()),
             Tr::tr("Grow each cut by one event at a time. A receive may join once its send is inside.")});
    }
    [[nodiscard]] Printed printed(const Analysis& analysis) const override {
        return {.prompt = prompt(analysis), .solution = spelled(cuts_), .blankLength = 200};
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& /*analysis*/) const override {
        // The wrong ones offered are those just one event away from a right one.
        std::vector<Cut> offered = cuts_;
        for (const Cut& cut : cuts_) {
            for (std::size_t lane = 0; lane < cut.counts.size(); ++lane) {
                Cut grown = cut;
                ++grown.counts[lane];
                if (grown.counts[lane] <= truth().order().laneSize(lane) && std::ranges::count(offered, grown) == 0) {
                    offered.push_back(std::move(grown));
                }
            }
        }
        std::ranges::sort(offered, {}, &Cut::counts);
        ClosedQuestion::Ticks ticks;
        for (const Cut& cut : offered) {
            ticks.push_back({.text = spelled({cut}), .isRight = std::ranges::count(cuts_, cut) > 0});
        }
        return {.prompt = paragraphOf({given(), Tr::tr("Which of these cuts are consistent?")}),
                .answer = ticks,
                .working = demands()};
    }

private:
    /// Each once.
    static std::vector<Cut> without(const std::vector<Cut>& cuts, const std::vector<Cut>& others) {
        std::vector<Cut> left;
        for (const Cut& cut : cuts) {
            if (std::ranges::count(others, cut) + std::ranges::count(left, cut) == 0) {
                left.push_back(cut);
            }
        }
        return left;
    }

    [[nodiscard]] QString given() const {
        return fill(Tr::tr("A cut is written as how many events it holds of %1, in that order."),
                    listOf(processNames(truth())));
    }
    [[nodiscard]] QString spelled(const std::vector<Cut>& cuts) const {
        QStringList each;
        for (const Cut& cut : cuts) {
            each << spellVector(truth().trace(), VectorClock(std::vector<Count>(cut.counts.begin(), cut.counts.end())));
        }
        return each.join(", ");
    }
    [[nodiscard]] QStringList demands() const {
        const CausalOrder& order = truth().order();
        const auto reach = [&](EventId event) {
            return fill("%1 ≥ %2", truth().laneName(order.lane(event)), order.position(event) + 1);
        };
        QStringList sentences;
        for (const auto& [sender, receiver] : arrowsOf(truth().execution())) {
            if (order.lane(sender) != order.lane(receiver)) {
                sentences << fill(Tr::tr("A cut that holds %1 must hold %2: if %3, then %4."), truth().nameOf(receiver),
                                  truth().nameOf(sender), reach(receiver), reach(sender));
            }
        }
        return sentences << fill(Tr::tr("That leaves %1 cuts."), marks::strong(asText(cuts_.size())));
    }

    std::vector<Cut> cuts_;
};

} // namespace

Execution generateCutPuzzle(std::uint64_t seed, PuzzleSize /*size*/, const Trace& course) {
    constexpr std::size_t fewestCuts = 8;
    constexpr std::size_t mostCuts = 12;
    for (Dice dice = diceOfKind("cuts", seed);;) {
        const std::size_t processes = 2 + dice.below(2);
        const std::size_t events = 6 + dice.below(2);
        Execution puzzle = randomExchanges({.processes = processes, .events = events}, course, dice);
        const auto isIdle = [&](ProcessId process) { return puzzle.trace().process(process).events.empty(); };
        if (puzzle.trace().receipts().size() >= 2 && std::ranges::none_of(puzzle.trace().processes(), isIdle) &&
            consistentCuts(puzzle.order(), mostCuts).value_or(std::vector<Cut>()).size() >= fewestCuts) {
            return puzzle;
        }
    }
}

Tasks poseCutList(const Execution& execution, std::size_t count, std::uint64_t /*seed*/) {
    constexpr std::size_t mostListed = 20;
    auto cuts = count > 0 && isWorkable(execution) ? consistentCuts(execution.order(), mostListed) : std::nullopt;
    if (!cuts) {
        return {};
    }
    return {
        std::make_shared<const CutListTask>(analyse(Execution::of(bareTrace(execution)).value()), std::move(*cuts))};
}

} // namespace lightcone
