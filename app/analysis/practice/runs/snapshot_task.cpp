#include "analysis/practice/runs/snapshot_task.h"

#include "analysis/practice/runs/random_runs.h"
#include "analysis/practice/runs/run_figure.h"
#include "base/tr.h"
#include "notation/reading/typed_vector.h"

#include <numeric>

namespace lightcone {
namespace {

/// What a snapshot holds for a process or for a channel into it.
struct Holding {
    std::size_t process = 0;
    std::optional<std::size_t> from; ///< The other end, if it is a channel's.
    std::size_t recorded = 0;        ///< The step at which the process records.
    std::size_t closed = 0;          ///< And that at which the channel's marker arrives.
    std::vector<std::int64_t> terms; ///< By the algorithm's rules, these add up to it.
    Disclosure told;                 ///< Where the run says so.
    std::int64_t stated = 0;

    [[nodiscard]] std::int64_t sum() const { return std::reduce(terms.begin(), terms.end()); }
};

std::int64_t lastNumberOf(const std::vector<protocol::Argument>& arguments) {
    return std::get<std::int64_t>(arguments.back());
}

/// The amount, if the step receives a transfer.
std::optional<std::int64_t> incomeAt(const RunFigure& figure, std::size_t step) {
    const std::optional<std::size_t> sender = figure.senderOf(step);
    return sender && figure.isInput(*sender, "transfer")
               ? std::optional(lastNumberOf(figure.run().steps[*sender].stimulus.arguments))
               : std::nullopt;
}

/// Takes in the step's outputs of that name, and says whether it has any.
bool takeOutputs(const RunFigure& figure, std::size_t step, std::string_view name, Holding& holding) {
    for (const protocol::Call& output : figure.run().steps[step].calls<protocol::Output>()) {
        if (output.name == name) {
            holding.told.outputs.emplace(step, output);
            holding.told.looks.insert(step);
            holding.stated += lastNumberOf(output.arguments);
        }
    }
    return holding.told.looks.contains(step);
}

std::optional<Holding> holdingOf(const RunFigure& figure, std::size_t process) {
    Holding holding{.process = process, .terms = {figure.enactment().scenario.processes[process].tokens}};
    for (std::size_t step = 0; step < figure.run().steps.size(); ++step) {
        if (figure.run().steps[step].process != process) {
            continue;
        }
        const bool records = takeOutputs(figure, step, "record", holding);
        if (records) {
            holding.recorded = step;
            return holding;
        }
        if (figure.isInput(step, "transfer")) {
            holding.terms.push_back(-lastNumberOf(figure.run().steps[step].stimulus.arguments));
        } else if (const std::optional<std::int64_t> income = incomeAt(figure, step)) {
            holding.terms.push_back(*income);
        }
    }
    return std::nullopt;
}

/// None if it carries no transfer, or its marker never arrives.
std::optional<Holding> holdingBetween(const RunFigure& figure, const Holding& source, const Holding& target) {
    Holding holding{.process = target.process, .from = source.process, .recorded = target.recorded};
    bool isUsed = false;
    for (std::size_t step = 0; step < figure.run().steps.size(); ++step) {
        const protocol::Step& arrival = figure.run().steps[step];
        if (!arrival.packet || arrival.process != target.process || arrival.stimulus.from != source.process) {
            continue;
        }
        takeOutputs(figure, step, "caught", holding);
        const std::optional<std::int64_t> income = incomeAt(figure, step);
        isUsed = isUsed || income;
        if (holding.closed == 0 && figure.senderOf(step) == source.recorded) {
            holding.closed = step;
        } else if (income && step > target.recorded && holding.closed == 0) {
            holding.terms.push_back(*income);
        }
    }
    return isUsed && holding.closed > 0 ? std::optional(holding) : std::nullopt;
}

/// Processes first. What the protocol states against the rules is left out, since nobody could work that out.
std::vector<Holding> holdingsIn(const RunFigure& figure) {
    std::set<protocol::Call> snapshots;
    for (const protocol::Input& input : figure.enactment().scenario.inputs) {
        if (input.call.name == "snapshot") {
            snapshots.insert(input.call);
        }
    }
    std::vector<Holding> holdings;
    for (std::size_t process = 0; process < figure.enactment().scenario.processes.size(); ++process) {
        if (auto holding = snapshots.size() == 1 ? holdingOf(figure, process) : std::nullopt) {
            holdings.push_back(std::move(*holding));
        }
    }
    const std::size_t processes = holdings.size();
    for (std::size_t pair = 0; pair < processes * processes; ++pair) {
        if (auto holding = holdingBetween(figure, holdings[pair / processes], holdings[pair % processes])) {
            holdings.push_back(std::move(*holding));
        }
    }
    std::erase_if(holdings, [](const Holding& holding) { return holding.stated != holding.sum(); });
    return holdings;
}

class RecordTask final : public RunTask {
public:
    RecordTask(RunFigurePtr figure, Disclosure before, Disclosure after, Holding holding)
        : RunTask(std::move(figure), std::move(before), std::move(after)), holding_(std::move(holding)) {}

    [[nodiscard]] QString prompt(const Analysis& analysis) const override {
        return paragraphOf(
            {rule(analysis), fill(holding_.from ? Tr::tr("How many tokens does the snapshot record in the channel %1?")
                                                : Tr::tr("How many tokens does the snapshot record for %1?"),
                                  subject(analysis))});
    }
    [[nodiscard]] Setup setup() const override { return {}; }
    [[nodiscard]] QString placeholder(const Analysis& /*analysis*/) const override { return Tr::tr("A number"); }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& analysis, const Attempt& given) const override {
        constexpr Range balances{.min = -1'000'000'000'000'000, .max = 1'000'000'000'000'000};
        const Fallible<std::int64_t> tokens = readTypedNumber(given.typed, balances);
        if (!tokens) {
            return std::unexpected(tokens.error());
        }
        return feedbackOn(*tokens == holding_.stated ? Mistake::None : Mistake::Unknown,
                          {fill(Tr::tr("%1: %2"), subject(analysis), working())}, reason(analysis));
    }
    [[nodiscard]] QString hint(const Analysis& analysis, const Attempt& /*wrong*/) const override {
        const QString process = analysis.laneName(holding_.process);
        return holding_.from ? fill(Tr::tr("Find where %1 records, and where the marker from %2 reaches it. What comes "
                                           "from %2 in between?"),
                                    process, analysis.laneName(*holding_.from))
                             : fill(Tr::tr("%1 records when it starts the snapshot or meets its first marker. Count "
                                           "only the transfers before that."),
                                    process);
    }
    [[nodiscard]] Printed printed(const Analysis& analysis) const override {
        return {.prompt = holding_.from
                              ? Tr::tr("How many tokens does it record in each of these channels?")
                              : paragraphOf({rule(analysis), Tr::tr("How many tokens does each process record?")}),
                .solution = asText(holding_.stated),
                .blankLength = 8,
                .before = fill(Tr::tr("%1: %2"), subject(analysis), QString())};
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& analysis) const override {
        return {.prompt =
                    paragraphOf({rule(analysis),
                                 Tr::tr("How many tokens does it record for each of these processes and channels?")}),
                .answer = ClosedQuestion::Numbers{numberLine(printed(analysis).before, holding_.stated)},
                .working = {fill(Tr::tr("%1: %2"), subject(analysis), working()), reason(analysis)}};
    }

private:
    [[nodiscard]] QString subject(const Analysis& analysis) const {
        return (holding_.from ? analysis.laneName(*holding_.from) + " → " : QString()) +
               analysis.laneName(holding_.process);
    }

    [[nodiscard]] QString rule(const Analysis& analysis) const {
        QStringList starts;
        for (const protocol::Participant& process : run().enactment().scenario.processes) {
            starts << fill("%1 = %2", analysis.laneName(starts.size()), process.tokens);
        }
        return fill(Tr::tr("A Chandy-Lamport snapshot is taken. Tokens at the start: %1."), starts.join(", "));
    }

    /// Such as "10 − 2 + 3 = 11".
    [[nodiscard]] QString working() const {
        QString sum;
        for (const std::int64_t term : holding_.terms) {
            const QString sign = term < 0 ? " − " : " + ";
            sum += sum.isEmpty() ? asText(term) : sign + asText(std::abs(term));
        }
        return (holding_.terms.size() > 1 ? sum + " = " : QString()) + asText(holding_.stated);
    }

    [[nodiscard]] QString reason(const Analysis& analysis) const {
        const QString process = analysis.laneName(holding_.process);
        const QString recorded = run().nameOf(holding_.recorded);
        if (!holding_.from) {
            return fill(run().isInput(holding_.recorded, "snapshot")
                            ? Tr::tr("%1 records at %2, where it starts the snapshot. Later transfers do not count.")
                            : Tr::tr("%1 records at %2, where its first marker arrives. Later transfers do not count."),
                        process, recorded);
        }
        if (holding_.closed == holding_.recorded) {
            return fill(Tr::tr("This channel’s marker is what makes %1 record, at %2, so the channel is empty."),
                        process, recorded);
        }
        return fill(Tr::tr("The channel holds what arrives on it after %1 records at %2, and before its marker at %3."),
                    process, recorded, run().nameOf(holding_.closed));
    }

    Holding holding_;
};

bool catchesSomeTransfers(const Execution& run) {
    const std::vector<Holding> holdings = holdingsIn(RunFigure(run.trace()));
    const auto isCaught = [](const Holding& holding) { return holding.from && holding.stated > 0; };
    const auto isEmpty = [](const Holding& holding) { return holding.from && holding.stated == 0; };
    const auto hasIncome = [](const Holding& holding) {
        return !holding.from && std::ranges::count_if(holding.terms, [](std::int64_t term) { return term > 0; }) > 1;
    };
    return std::ranges::any_of(holdings, isCaught) && std::ranges::any_of(holdings, isEmpty) &&
           std::ranges::any_of(holdings, hasIncome);
}

constexpr std::size_t tokenHolders = 3;

/// Two transfers, the snapshot and two more.
std::vector<protocol::Input> randomTransfers(Dice& dice) {
    std::vector<protocol::Input> inputs(5);
    for (protocol::Input& input : inputs) {
        input.process = dice.below(tokenHolders);
        const std::size_t to = (input.process + 1 + dice.below(tokenHolders - 1)) % tokenHolders;
        input.call = {.name = "transfer",
                      .arguments = {static_cast<std::int64_t>(to + 1), static_cast<std::int64_t>(1 + dice.below(5))}};
    }
    inputs[2].call = {.name = "snapshot", .arguments = {"S"}};
    return inputs;
}

} // namespace

Execution generateSnapshot(std::uint64_t seed, PuzzleSize /*size*/, const Trace& course) {
    RunRecipe recipe{.protocol = "chandy-lamport",
                     .stage = {.processes = letteredProcesses(tokenHolders)},
                     .inputs = randomTransfers,
                     .isWorthSolving = catchesSomeTransfers};
    for (protocol::Participant& process : recipe.stage.processes) {
        process.tokens = 20;
    }
    return randomRun(recipe, seed, course);
}

Tasks poseRecords(const Execution& execution, std::size_t count, std::uint64_t /*seed*/) {
    const RunFigurePtr figure = RunFigure::of(execution, "snapshot");
    std::vector<Holding> holdings = figure ? holdingsIn(*figure) : std::vector<Holding>();
    holdings.resize(std::min(count, holdings.size()));
    Tasks tasks;
    Disclosure told;
    for (const Holding& holding : holdings) {
        Disclosure before = told;
        told.outputs.insert(holding.told.outputs.begin(), holding.told.outputs.end());
        told.looks.insert(holding.told.looks.begin(), holding.told.looks.end());
        told.isTotal = tasks.size() + 1 == holdings.size();
        tasks.push_back(std::make_shared<const RecordTask>(figure, std::move(before), told, holding));
    }
    return tasks;
}

} // namespace lightcone
