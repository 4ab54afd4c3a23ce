#include "analysis/practice/runs/entry_task.h"

#include "analysis/practice/runs/random_runs.h"
#include "analysis/practice/runs/run_figure.h"
#include "base/tr.h"
#include "script/data_rows.h"

namespace lightcone {
namespace {

struct StampedRequest {
    std::size_t step = 0;
    std::size_t process = 0;
    std::int64_t stamp = 0;
    std::int64_t known = 0; ///< The largest stamp among the requests that its process had made or received.
};

/// A run's requests, in the order in which they enter.
struct EntryQueue {
    RunFigurePtr figure;
    std::vector<StampedRequest> requests;

    /// If not, other messages move the clocks too, and the figure must state the stamps.
    [[nodiscard]] bool stampsFollowRequests() const {
        return std::ranges::all_of(requests, [](const StampedRequest& one) { return one.stamp == one.known + 1; });
    }
};

/// The field `stamp` of what the step sends.
std::optional<std::int64_t> stampSentAt(const protocol::Step& step) {
    for (const protocol::Effect& effect : step.reaction.effects) {
        const auto* send = std::get_if<protocol::Send>(&effect);
        for (const DataRow& row : send != nullptr ? rowsOf(send->body) : std::vector<DataRow>()) {
            if (row.path == "stamp") {
                return row.value.toInt();
            }
        }
    }
    return std::nullopt;
}

/// It has no requests unless all are stamped and served in the order of their stamps, with nobody crashing.
EntryQueue entryQueueOf(const RunFigurePtr& figure) {
    EntryQueue queue{.figure = figure};
    std::map<std::size_t, std::int64_t> known;
    std::map<std::size_t, StampedRequest> waiting;
    for (std::size_t index = 0; index < figure->run().steps.size(); ++index) {
        const protocol::Step& step = figure->run().steps[index];
        const std::size_t source = figure->senderOf(index).value_or(index);
        const bool isRequest = figure->isInput(source, "request");
        const std::optional<std::int64_t> stamp = isRequest ? stampSentAt(figure->run().steps[source]) : 0;
        if (!stamp || figure->isInput(index, protocol::crashInput)) {
            return {};
        }
        if (isRequest && source == index) {
            waiting[step.process] = {
                .step = index, .process = step.process, .stamp = *stamp, .known = known[step.process]};
        }
        known[step.process] = std::max(known[step.process], *stamp);
        if (!step.calls<protocol::Output>().empty() && waiting.contains(step.process)) {
            queue.requests.push_back(waiting.extract(step.process).mapped());
        }
    }
    const auto rank = [](const StampedRequest& request) { return std::pair(request.stamp, request.process); };
    return waiting.empty() && std::ranges::is_sorted(queue.requests, {}, rank) ? queue : EntryQueue();
}

class EntryTask final : public Task {
public:
    EntryTask(EntryQueue queue, std::size_t turn, bool isLast)
        : queue_(std::move(queue)), turn_(turn), isLast_(isLast) {}

    [[nodiscard]] QString prompt(const Analysis& analysis) const override {
        return paragraphOf({rule(), turn_ == 0 ? Tr::tr("Who enters first?")
                                               : fill(Tr::tr("%1 has had its turn. Who enters next?"),
                                                      analysis.laneName(queue_.requests[turn_ - 1].process))});
    }
    [[nodiscard]] Setup setup() const override { return {}; }

    /// Only the requests, since a reply that waits would show who goes first.
    [[nodiscard]] std::optional<Execution> figure(bool isAnswered) const override {
        const RunFigure& run = *queue_.figure;
        const std::vector<EventId>& events = run.enactment().events;
        Trace trace = run.showing({});
        trace.preamble().notation.names = NameStyle::None;
        std::vector<EventId> others;
        for (std::size_t step = 0; step < events.size(); ++step) {
            if (events[step] && !run.isInput(run.senderOf(step).value_or(step), "request")) {
                others.push_back(events[step]);
            }
        }
        trace.removeEvents(others);
        for (const MessageId message : trace.messages()) {
            if (!run.isInput(run.run().packets[message.index()].sender, "request")) {
                trace.removeMessage(message);
            } else {
                trace.setLook(message, MessageLook()); // One kind needs no legend.
            }
        }
        const std::size_t told = isAnswered && isLast_ ? queue_.requests.size() : turn_ + (isAnswered ? 1 : 0);
        for (std::size_t turn = 0; turn < queue_.requests.size(); ++turn) {
            const StampedRequest& request = queue_.requests[turn];
            std::string label = "request";
            label += turn < told || !queue_.stampsFollowRequests() ? "\nstamp = " + std::to_string(request.stamp) : "";
            label += turn < told ? "\nenter #" + std::to_string(turn + 1) : "";
            trace.setLabel(events[request.step], label);
        }
        return Execution::of(std::move(trace)).value();
    }

    [[nodiscard]] std::vector<Choice> choices(const Analysis& analysis) const override {
        std::vector<Choice> all;
        for (const ProcessId process : analysis.trace().processes()) {
            all.push_back({.key = analysis.names().of(process), .title = analysis.nameOf(process)});
        }
        return all;
    }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& analysis, const Attempt& given) const override {
        const StampedRequest& winner = queue_.requests[turn_];
        const StampedRequest& runnerUp = queue_.requests[turn_ + 1];
        const QString name = analysis.laneName(winner.process);
        const QString rival = analysis.laneName(runnerUp.process);
        const QString stamp =
            queue_.stampsFollowRequests() ? fill("%1 + 1 = %2", winner.known, winner.stamp) : asText(winner.stamp);
        const auto isEarlier = [&](const StampedRequest& other) { return other.step < winner.step; };
        const bool overtakes = std::ranges::any_of(std::span(queue_.requests).subspan(turn_), isEarlier);
        return feedbackOn(
            given.choice == winner.process ? Mistake::None : Mistake::Unknown,
            {fill(Tr::tr("%1 enters, with the stamp %2."), name, stamp)},
            paragraphOf(
                {winner.stamp == runnerUp.stamp
                     ? fill(Tr::tr("%2 has the same stamp, and %1 wins the tie as the earlier process."), name, rival)
                     : Tr::tr("Every other request that is left has a larger stamp."),
                 overtakes ? Tr::tr("Who asked first in true time does not matter.") : QString()}));
    }
    [[nodiscard]] QString hint(const Analysis& /*analysis*/, const Attempt& /*wrong*/) const override {
        return queue_.stampsFollowRequests()
                   ? Tr::tr("Stamp each request first. Only the requests that have already reached its process count.")
                   : Tr::tr("Compare the stamps of the requests that are left, and not where they stand in time.");
    }
    [[nodiscard]] Printed printed(const Analysis& analysis) const override {
        return {.prompt = paragraphOf({rule(), Tr::tr("Who enters at each turn?")}),
                .solution = analysis.laneName(queue_.requests[turn_].process),
                .blankLength = 8,
                .before = fill(Tr::tr("Turn %1:"), turn_ + 1) + ' '};
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& analysis) const override {
        const Printed line = printed(analysis);
        const std::size_t right = queue_.requests[turn_].process;
        return {
            .prompt = line.prompt,
            .answer =
                ClosedQuestion::Choices{{.label = line.before, .options = titlesOf(choices(analysis)), .right = right}},
            .working = {line.before + paragraphOf(workingOf(mark(analysis, {.choice = right}).value()))}};
    }

private:
    [[nodiscard]] QString rule() const {
        return paragraphOf(
            {Tr::tr("Only the requests of a mutual exclusion are drawn."),
             queue_.stampsFollowRequests()
                 ? Tr::tr("Each is stamped one above the largest stamp that its process has sent or received.")
                 : QString(),
             Tr::tr("On a tie, the earlier process wins.")});
    }

    EntryQueue queue_;
    std::size_t turn_;
    bool isLast_;
};

bool hasTieAndOvertaking(const Execution& run) {
    const std::vector<StampedRequest> requests = entryQueueOf(RunFigure::of(run, "mutex")).requests;
    // Neither the order of time nor that of the lines may be the answer.
    return std::ranges::adjacent_find(requests, {}, &StampedRequest::stamp) != requests.end() &&
           !std::ranges::is_sorted(requests, {}, &StampedRequest::step) &&
           !std::ranges::is_sorted(requests, {}, &StampedRequest::process);
}

} // namespace

Execution generateRequests(std::uint64_t seed, PuzzleSize /*size*/, const Trace& course) {
    constexpr std::size_t processes = 4;
    const auto inputs = [](Dice& dice) {
        std::vector<protocol::Input> all;
        while (all.size() < processes) {
            all.push_back({.process = all.size(), .call = {.name = "request", .arguments = {100}}});
        }
        dice.shuffle(all);
        return all;
    };
    return randomRun({.protocol = "ricart-agrawala",
                      .stage = {.processes = letteredProcesses(processes)},
                      .inputs = inputs,
                      .isWorthSolving = hasTieAndOvertaking,
                      .drawn = "request",
                      .traffic = RunRecipe::Traffic::AnsweredBroadcasts},
                     seed, course);
}

Tasks poseEntries(const Execution& execution, std::size_t count, std::uint64_t /*seed*/) {
    const RunFigurePtr figure = RunFigure::of(execution, "mutex");
    const EntryQueue queue = figure ? entryQueueOf(figure) : EntryQueue();
    // Once a single process is left, there is nothing to ask.
    std::size_t turns = queue.requests.size();
    while (turns > 0 && queue.requests[turns - 1].process == queue.requests.back().process) {
        --turns;
    }
    turns = std::min(turns, count);
    Tasks tasks;
    for (std::size_t turn = 0; turn < turns; ++turn) {
        tasks.push_back(std::make_shared<const EntryTask>(queue, turn, turn + 1 == turns));
    }
    return tasks;
}

} // namespace lightcone
