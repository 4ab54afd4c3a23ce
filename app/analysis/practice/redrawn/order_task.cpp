#include "analysis/practice/redrawn/order_task.h"

#include "analysis/marks.h"
#include "analysis/practice/redrawn/redrawn_task.h"
#include "analysis/practice/redrawn/typed_answers.h"
#include "base/tr.h"
#include "notation/reading/syntax_faults.h"

#include <lightcone/practice/answers.h>

#include <algorithm>

namespace lightcone {
namespace {

std::vector<EventPair> arrowsBetweenLanes(const Execution& execution) {
    std::vector<EventPair> arrows = arrowsOf(execution);
    std::erase_if(arrows, [&order = execution.order()](const EventPair& arrow) {
        return order.lane(arrow.first) == order.lane(arrow.second);
    });
    return arrows;
}

/// Each event says what it receives and sends.
Execution withMessagesInWords(const Execution& execution) {
    Trace trace = bareTrace(execution);
    const Names names(execution.trace());
    for (const EventId event : execution.order().sorted()) {
        std::string label;
        const auto add = [&](const char* verb, std::span<const MessageId> messages) {
            for (const MessageId message : messages) {
                label.append(label.empty() ? "" : "\n").append(verb).append("(").append(names.utf8(message)) += ')';
            }
        };
        add("receive", execution.order().receives(event));
        add("send", execution.order().sends(event));
        trace.setLabel(event, label);
    }
    return Execution::of(std::move(trace)).value();
}

/// A space-time diagram read along its axis is an answer, so this one has no arrows and its lines are out of step.
class OrderTask final : public RedrawnTask {
public:
    OrderTask(AnalysisPtr labelled, std::uint64_t seed)
        : RedrawnTask(std::move(labelled)), arrows_(arrowsBetweenLanes(truth().execution())), seed_(seed) {}

    [[nodiscard]] QString prompt(const Analysis& /*analysis*/) const override {
        return paragraphOf({given(), Tr::tr("List all the events in an order in which they could have happened.")});
    }
    [[nodiscard]] std::optional<Execution> figure(bool isAnswered) const override {
        return isAnswered ? truth().execution() : outOfStep({});
    }
    [[nodiscard]] std::optional<Execution> sketch(const QString& typed) const override {
        const Fallible<std::vector<EventId>> events = readEvents(truth(), typed);
        return events || typed.isEmpty() ? std::optional(outOfStep(events.value_or(std::vector<EventId>())))
                                         : std::nullopt;
    }
    [[nodiscard]] QString placeholder(const Analysis& /*analysis*/) const override {
        return Tr::tr("First event, second event, …");
    }
    [[nodiscard]] QString withEvent(const QString& typed, EventId event) const override {
        std::vector<EventId> events = readEvents(truth(), typed).value_or(std::vector<EventId>());
        const std::size_t takenBack = std::erase(events, event);
        return takenBack > 0 ? spelled(events) : (typed.isEmpty() ? typed : typed + ", ") + truth().nameOf(event);
    }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& /*analysis*/, const Attempt& given) const override {
        const Fallible<std::vector<EventId>> events = readEvents(truth(), given.typed);
        if (!events) {
            return std::unexpected(events.error());
        }
        std::vector<EventId> leftOut;
        for (const EventId event : byLane()) {
            const auto times = std::ranges::count(*events, event);
            if (times > 1) {
                return failure(faults::Repeated{.keyword = truth().nameOf(event)});
            }
            if (times == 0) {
                leftOut.push_back(event);
            }
        }
        if (!leftOut.empty()) {
            return failure(faults::EventsLeftOut{.names = listOf(truth().namesOf(leftOut))});
        }
        const std::optional<EventPair> breach = firstBreach(truth().order(), *events);
        return breach ? feedbackOn(Mistake::Unknown, {objection(*breach)},
                                   fill(Tr::tr("One valid order: %1."), spelled(truth().timeline().events())))
                      : feedbackOn(Mistake::None, {}, rule());
    }
    [[nodiscard]] QString hint(const Analysis& /*analysis*/, const Attempt& wrong) const override {
        const std::vector<EventId> events = readEvents(truth(), wrong.typed).value_or(std::vector<EventId>());
        const std::optional<EventPair> breach = firstBreach(truth().order(), events);
        return breach ? fill(Tr::tr("All is well until %1. What must have happened before it?"),
                             truth().nameOf(breach->second))
                      : QString();
    }
    [[nodiscard]] Printed printed(const Analysis& analysis) const override {
        return {.prompt = prompt(analysis), .solution = spelled(truth().timeline().events())};
    }
    [[nodiscard]] QStringList workedAnswer(const Analysis& /*analysis*/) const override { return {rule()}; }

    /// A site cannot check just any order, so it offers some, each of which keeps the order of every line.
    [[nodiscard]] ClosedQuestion closed(const Analysis& /*analysis*/) const override {
        constexpr std::size_t offered = 5;
        constexpr std::size_t mostTries = 40;
        Dice dice(seed_);
        std::vector<std::vector<EventId>> orders;
        for (std::size_t tries = 0; tries < mostTries && orders.size() < offered; ++tries) {
            std::vector<EventId> events = randomOrder(truth().order(), dice);
            // The first is valid and the second is not.
            if (tries == 1 || (tries > 1 && dice.below(2) == 0)) {
                receiveTooSoon(events, arrows_[dice.below(arrows_.size())]);
            }
            if (std::ranges::count(orders, events) == 0) {
                orders.push_back(std::move(events));
            }
        }
        dice.shuffle(orders);
        ClosedQuestion::Ticks ticks;
        QStringList working{rule()};
        for (const std::vector<EventId>& events : orders) {
            const std::optional<EventPair> breach = firstBreach(truth().order(), events);
            ticks.push_back({.text = spelled(events), .isRight = !breach});
            if (breach) {
                working << fill(Tr::tr("%1: %2"), spelled(events), objection(*breach));
            }
        }
        return {.prompt = paragraphOf({given(), Tr::tr("In which of these orders could the events have happened?")}),
                .answer = ticks,
                .working = working};
    }

private:
    static QString given() {
        return Tr::tr("Each line shows one process’s events in their order, but the lines are not in step.");
    }

    [[nodiscard]] QString spelled(std::span<const EventId> events) const { return truth().namesOf(events).join(", "); }
    [[nodiscard]] std::vector<EventId> byLane() const {
        std::vector<EventId> events;
        for (const ProcessId process : truth().trace().processes()) {
            std::ranges::copy(truth().trace().process(process).events, std::back_inserter(events));
        }
        return events;
    }
    [[nodiscard]] QString rule() const {
        QStringList demands;
        for (const auto& [sender, receiver] : arrows_) {
            demands << truth().nameOf(sender) + " → " + truth().nameOf(receiver);
        }
        return fill(Tr::tr("Any order is valid that keeps the order of each line and puts each send before its "
                           "receive: %1."),
                    marks::strong(demands.join(", ")));
    }
    [[nodiscard]] QString objection(const EventPair& breach) const {
        const auto [cause, effect] = breach;
        return fill(truth().order().previous(effect) == cause ? Tr::tr("%2 comes after %1 on its own line.")
                                                              : Tr::tr("%2 cannot receive before %1 has sent."),
                    truth().nameOf(cause), truth().nameOf(effect));
    }

    /// Moves the receiver, with what it follows on its line, to just before the sender.
    void receiveTooSoon(std::vector<EventId>& events, const EventPair& arrow) const {
        const CausalOrder& order = truth().order();
        std::ranges::stable_partition(std::ranges::find(events, arrow.first),
                                      std::next(std::ranges::find(events, arrow.second)),
                                      [&](EventId event) { return order.lane(event) == order.lane(arrow.second); });
    }

    /// The lines start together, unless one must be shifted to put some receive before its send. `placed` are numbered.
    [[nodiscard]] Execution outOfStep(const std::vector<EventId>& placed) const {
        const CausalOrder& order = truth().order();
        const auto column = [&](EventId event) { return static_cast<Millis>(order.position(event)); };
        const auto lead = [&](const EventPair& arrow) { return column(arrow.second) - column(arrow.first); };
        const EventPair tightest = std::ranges::min(arrows_, {}, lead);
        const Millis shift = std::max<Millis>(0, lead(tightest) + 1);
        Trace trace = withoutMessages(truth().trace());
        for (const EventId event : order.sorted()) {
            const bool isShifted = order.lane(event) == order.lane(tightest.first);
            trace.setAt(event, (1 + column(event) + (isShifted ? shift : 0)) * Timeline::defaultGap);
        }
        for (std::size_t number = 0; const EventId event : placed) {
            ++number;
            const std::string label(truth().trace().label(event, {}));
            trace.setLabel(event, '#' + std::to_string(number) + (label.empty() ? "" : "\n") + label);
            trace.setLook(event, {.colour = Colour::Blue, .shape = EventShape::Square});
        }
        return Execution::of(std::move(trace)).value();
    }

    std::vector<EventPair> arrows_;
    std::uint64_t seed_;
};

} // namespace

Execution generateOrderPuzzle(std::uint64_t seed, PuzzleSize size, const Trace& course) {
    for (Dice dice = diceOfKind("order", seed);;) {
        Execution puzzle = nextPuzzle(dice, size, course);
        const auto rises = [&order = puzzle.order()](const EventPair& arrow) {
            return order.lane(arrow.first) > order.lane(arrow.second);
        };
        if (const auto arrows = arrowsOf(puzzle);
            std::ranges::any_of(arrows, rises) && !std::ranges::all_of(arrows, rises)) {
            return puzzle;
        }
    }
}

Tasks poseOrder(const Execution& execution, std::size_t count, std::uint64_t seed) {
    if (count == 0 || !isWorkable(execution, PuzzleSize::eventRange.max)) {
        return {};
    }
    return {std::make_shared<const OrderTask>(analyse(withMessagesInWords(execution)), seed)};
}

} // namespace lightcone
