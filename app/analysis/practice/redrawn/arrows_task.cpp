#include "analysis/practice/redrawn/arrows_task.h"

#include "analysis/clocks/vector_column.h"
#include "analysis/marks.h"
#include "analysis/practice/redrawn/redrawn_task.h"
#include "analysis/practice/redrawn/typed_answers.h"
#include "base/tr.h"

#include <lightcone/practice/answers.h>

#include <algorithm>
#include <numeric>

namespace lightcone {
namespace {

/// Under the standard rules, each event labelled with its stamp. An event stands as far along as its entries add up to,
/// which tells no more than the stamps do, yet lets every right arrow run forwards.
Execution stampedForArrows(const Execution& execution) {
    Trace trace = bareTrace(execution);
    trace.preamble().rules = {};
    for (const ProcessId process : trace.processes()) {
        trace.setClocks(process, {});
    }
    for (const MessageId message : trace.messages()) {
        if (execution.order().receivers(message).empty()) {
            trace.removeMessage(message);
        }
    }
    const VectorStamps stamps = VectorStamps::standard(execution);
    for (const EventId event : execution.order().sorted()) {
        const VectorClock stamp = stamps[event];
        trace.setLabel(event, spellVector(trace, stamp).toStdString());
        const auto known = static_cast<Millis>(std::reduce(stamp.entries().begin(), stamp.entries().end()));
        trace.setAt(event, known * Timeline::defaultGap);
    }
    return Execution::of(std::move(trace)).value();
}

class ArrowsTask final : public RedrawnTask {
public:
    explicit ArrowsTask(AnalysisPtr stamped)
        : RedrawnTask(std::move(stamped)), arrows_(arrowsOf(truth().execution())) {}

    [[nodiscard]] QString prompt(const Analysis& /*analysis*/) const override {
        return paragraphOf({given(), Tr::tr("Give the sender and the receiver of each.")});
    }
    [[nodiscard]] std::optional<Execution> figure(bool isAnswered) const override {
        return isAnswered ? truth().execution() : drawnWith({});
    }
    [[nodiscard]] std::optional<Execution> sketch(const QString& typed) const override {
        const Fallible<std::vector<EventId>> events = readEvents(truth(), typed);
        return events || typed.isEmpty() ? std::optional(drawnWith(paired(events.value_or(std::vector<EventId>()))))
                                         : std::nullopt;
    }
    [[nodiscard]] QString placeholder(const Analysis& /*analysis*/) const override {
        return Tr::tr("Sender → receiver, sender → receiver, …");
    }
    [[nodiscard]] QString withEvent(const QString& typed, EventId event) const override {
        const std::size_t named = readEvents(truth(), typed).value_or(std::vector<EventId>()).size();
        const QString sign = named % 2 == 1 ? " → " : ", ";
        return (typed.isEmpty() ? typed : typed + sign) + truth().nameOf(event);
    }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& /*analysis*/, const Attempt& given) const override {
        const Fallible<std::vector<EventId>> events = readEvents(truth(), given.typed);
        if (!events) {
            return std::unexpected(events.error());
        }
        if (events->size() % 2 == 1) {
            return failure(faults::HalfAnArrow{});
        }
        const std::vector<EventPair> missed = without(arrows_, paired(*events));
        const std::vector<EventPair> extra = without(paired(*events), arrows_);
        return feedbackOn(missed.empty() && extra.empty() ? Mistake::None : Mistake::Unknown, {spelled(arrows_)},
                          paragraphOf({missed.empty() ? QString() : reasonFor(missed.front()),
                                       extra.empty() ? QString() : fill(Tr::tr("Not sent: %1."), spelled(extra))}));
    }
    [[nodiscard]] QString hint(const Analysis& /*analysis*/, const Attempt& wrong) const override {
        const std::vector<EventPair> drawn = paired(readEvents(truth(), wrong.typed).value_or(std::vector<EventId>()));
        return paragraphOf({fill(Tr::tr("Still to find: %1. Picked wrongly: %2."), without(arrows_, drawn).size(),
                                 without(drawn, arrows_).size()),
                            method()});
    }
    [[nodiscard]] Printed printed(const Analysis& /*analysis*/) const override {
        return {.prompt = paragraphOf({given(), Tr::tr("Draw them, or list them as sender → receiver.")}),
                .solution = spelled(arrows_)};
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& /*analysis*/) const override {
        ClosedQuestion::Choices lines;
        for (const ProcessId process : truth().trace().processes()) {
            for (const EventId event : truth().trace().process(process).events) {
                lines.push_back(sendersOfferedFor(event));
            }
        }
        QStringList working{method()};
        for (const EventPair& arrow : arrows_) {
            working << reasonFor(arrow);
        }
        return {.prompt = paragraphOf({given(), Tr::tr("From which event does each one receive a message, if any?")}),
                .answer = lines,
                .working = working};
    }

private:
    static std::vector<EventPair> paired(const std::vector<EventId>& events) {
        std::vector<EventPair> arrows;
        for (std::size_t end = 1; end < events.size(); end += 2) {
            if (const EventPair arrow(events[end - 1], events[end]); std::ranges::count(arrows, arrow) == 0) {
                arrows.push_back(arrow);
            }
        }
        return arrows;
    }
    static std::vector<EventPair> without(std::vector<EventPair> arrows, const std::vector<EventPair>& others) {
        std::erase_if(arrows, [&](const EventPair& arrow) { return std::ranges::count(others, arrow) > 0; });
        return arrows;
    }
    static QString method() {
        return Tr::tr("An event receives where another process’s entry rises. Its sender, on another line, already has "
                      "every entry that rose, and none larger than the receiver’s.");
    }

    [[nodiscard]] QString given() const {
        return fill(Tr::tr("Each event shows its vector stamp, and every event ticks. Arrows rubbed out: %1."),
                    arrows_.size());
    }
    [[nodiscard]] QString spelled(const std::vector<EventPair>& arrows) const {
        QStringList each;
        for (const auto& [sender, receiver] : arrows) {
            each << truth().nameOf(sender) + " → " + truth().nameOf(receiver);
        }
        return each.join(", ");
    }
    [[nodiscard]] QString reasonFor(const EventPair& arrow) const {
        return fill(Tr::tr("%1, since the stamp of %2 is %3."), marks::strong(spelled({arrow})),
                    truth().nameOf(arrow.second), truth().get<VectorColumn>().arithmetic(arrow.second));
    }

    /// An arrow that would run back in time is not drawn.
    [[nodiscard]] Execution drawnWith(const std::vector<EventPair>& arrows) const {
        Trace trace = withoutMessages(truth().trace());
        for (const auto& [sender, receiver] : arrows) {
            if (truth().timeline().time(sender) < truth().timeline().time(receiver)) {
                trace.addReceipt(trace.addMessage(sender), receiver);
            }
        }
        return Execution::of(std::move(trace)).value();
    }

    [[nodiscard]] ClosedQuestion::ChoiceLine sendersOfferedFor(EventId event) const {
        ClosedQuestion::ChoiceLine line{.label = fill(Tr::tr("%1: %2"), truth().nameOf(event), QString()),
                                        .options = {Tr::tr("No message")}};
        for (const ProcessId process : truth().trace().processes()) {
            if (process == truth().trace().processOf(event)) {
                continue;
            }
            for (const EventId other : truth().trace().process(process).events) {
                if (std::ranges::count(arrows_, EventPair(other, event)) > 0) {
                    line.right = static_cast<std::size_t>(line.options.size());
                }
                line.options << truth().nameOf(other);
            }
        }
        return line;
    }

    std::vector<EventPair> arrows_;
};

} // namespace

Execution generateArrowPuzzle(std::uint64_t seed, PuzzleSize size, const Trace& course) {
    for (Dice dice = diceOfKind("arrows", seed);;) {
        if (Execution puzzle = nextPuzzle(dice, size, course); stampsFixArrows(puzzle)) {
            return puzzle;
        }
    }
}

Tasks poseArrows(const Execution& execution, std::size_t count, std::uint64_t /*seed*/) {
    const auto receivesTwice = [&](EventId event) { return execution.order().receives(event).size() > 1; };
    if (count == 0 || !isWorkable(execution) || std::ranges::any_of(execution.order().sorted(), receivesTwice) ||
        !stampsFixArrows(execution)) {
        return {};
    }
    return {std::make_shared<const ArrowsTask>(analyse(stampedForArrows(execution)))};
}

} // namespace lightcone
