#include "analysis/practice/redrawn/wrong_stamp_task.h"

#include "analysis/clocks/vector_column.h"
#include "analysis/practice/redrawn/redrawn_task.h"
#include "analysis/practice/redrawn/typed_answers.h"
#include "analysis/verdicts/verdict.h"
#include "base/tr.h"
#include "notation/reading/typed_vector.h"

#include <QRegularExpression>

namespace lightcone {
namespace {

enum class Blunder : std::uint8_t { NoTick, Copied, NotMerged, Added, KnowsTooMuch };

struct WrongStamp {
    EventId event;
    VectorClock shown;
    Blunder blunder = Blunder::NoTick;
};

/// What a student who makes that blunder writes in one entry. It may be right all the same.
Count entryAfter(Blunder blunder, const Inputs<VectorClock>& inputs, std::size_t lane, bool isOwn, Count right) {
    if (isOwn || inputs.carried.empty()) {
        return isOwn && blunder == Blunder::NoTick ? inputs.own[lane] : right;
    }
    switch (blunder) {
    case Blunder::Copied: return inputs.carried.front()[lane];
    case Blunder::NotMerged: return inputs.own[lane];
    case Blunder::Added: return inputs.own[lane] + inputs.carried.front()[lane];
    case Blunder::NoTick:
    case Blunder::KnowsTooMuch: break;
    }
    return right;
}

std::vector<WrongStamp> stampsSpoiltBy(Blunder blunder, const Analysis& analysis, Dice& dice) {
    const VectorStamps& stamps = analysis.get<VectorColumn>().stamps();
    std::vector<WrongStamp> spoilt;
    for (const EventId event : analysis.timeline().events()) {
        const std::size_t own = analysis.order().lane(event);
        const Inputs<VectorClock> inputs = inputsOf(analysis.execution(), stamps, event);
        std::vector<Count> entries;
        entries.reserve(stamps.width());
        for (std::size_t lane = 0; lane < stamps.width(); ++lane) {
            entries.push_back(entryAfter(blunder, inputs, lane, lane == own, stamps.entry(event, lane)));
        }
        if (blunder == Blunder::KnowsTooMuch) {
            ++entries[(own + 1 + dice.below(entries.size() - 1)) % entries.size()];
        }
        if (VectorClock shown(std::move(entries)); shown != stamps[event]) {
            spoilt.push_back({.event = event, .shown = std::move(shown), .blunder = blunder});
        }
    }
    return spoilt;
}

QString wordsForBlunder(Blunder blunder) {
    switch (blunder) {
    case Blunder::NoTick: return Tr::tr("The stamp that was shown lacks the event’s own tick.");
    case Blunder::Copied: return Tr::tr("The stamp that was shown copies the message’s instead of taking the max.");
    case Blunder::NotMerged: return Tr::tr("The stamp that was shown leaves out what the message carries.");
    case Blunder::Added: return Tr::tr("The stamp that was shown adds the entries up instead of taking the max.");
    case Blunder::KnowsTooMuch: break;
    }
    return Tr::tr("The stamp that was shown knows more of another process than any message has told it.");
}

class WrongStampTask final : public RedrawnTask {
public:
    WrongStampTask(AnalysisPtr bare, WrongStamp wrong) : RedrawnTask(std::move(bare)), wrong_(std::move(wrong)) {}

    [[nodiscard]] QString prompt(const Analysis& /*analysis*/) const override {
        return Tr::tr("Exactly one vector stamp is wrong. Whose is it, and what should it be?");
    }
    [[nodiscard]] std::optional<Execution> figure(bool isAnswered) const override {
        Trace trace = truth().trace();
        for (const EventId event : truth().order().sorted()) {
            trace.setLabel(event, vectors().text(event).toStdString());
        }
        const QString shown = spellVector(trace, wrong_.shown);
        trace.setLabel(wrong_.event,
                       (isAnswered ? vectors().text(wrong_.event) + "\n≠ " + shown : shown).toStdString());
        if (isAnswered) {
            trace.setLook(wrong_.event, {.colour = Colour::Red, .shape = EventShape::Star});
        }
        return Execution::of(std::move(trace)).value();
    }
    [[nodiscard]] QString placeholder(const Analysis& /*analysis*/) const override {
        return fill(Tr::tr("%1: %2"), Tr::tr("Event"), spellVector(truth().trace(), {}));
    }
    [[nodiscard]] QString withEvent(const QString& /*typed*/, EventId event) const override {
        return truth().nameOf(event) + ": ";
    }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& /*analysis*/, const Attempt& given) const override {
        static const QRegularExpression lead(R"(^[\s,:=]+)");
        return attempt([&] {
            auto [event, rest] = orThrow(readLeadingEvent(truth(), given.typed));
            const VectorClock stamp = orThrow(readVectorOver(rest.remove(lead), processNames(truth())));
            return told(event == wrong_.event && stamp == vectors().stamps()[event]);
        });
    }
    [[nodiscard]] QString hint(const Analysis& /*analysis*/, const Attempt& wrong) const override {
        return readLeadingEvent(truth(), wrong.typed).value_or(NamedEvent()).event == wrong_.event
                   ? Tr::tr("That is the event. Work its stamp out again from the stamps that lead to it.")
                   : Tr::tr("That event’s stamp is right. Work the stamps out from the start, until one differs.");
    }
    [[nodiscard]] Printed printed(const Analysis& analysis) const override {
        return {.prompt = prompt(analysis),
                .solution = withEvent({}, wrong_.event) + vectors().text(wrong_.event),
                .blankLength = 40};
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& /*analysis*/) const override {
        ClosedQuestion::ChoiceLine line;
        for (const ProcessId process : truth().trace().processes()) {
            for (const EventId event : truth().trace().process(process).events) {
                line.right = event == wrong_.event ? static_cast<std::size_t>(line.options.size()) : line.right;
                line.options << truth().nameOf(event);
            }
        }
        return {.prompt = Tr::tr("Exactly one vector stamp is wrong. Whose is it?"),
                .answer = ClosedQuestion::Choices{line},
                .working = workingOf(told(true))};
    }

private:
    [[nodiscard]] const VectorColumn& vectors() const { return truth().get<VectorColumn>(); }
    [[nodiscard]] Feedback told(bool isRight) const {
        return feedbackOn(isRight ? Mistake::None : Mistake::Unknown,
                          {fill(Tr::tr("%1: %2"), truth().nameOf(wrong_.event), vectors().arithmetic(wrong_.event))},
                          wordsForBlunder(wrong_.blunder));
    }

    WrongStamp wrong_;
};

} // namespace

Execution generateStampedPuzzle(std::uint64_t seed, PuzzleSize size, const Trace& course) {
    Dice dice = diceOfKind("wrong", seed);
    return nextPuzzle(dice, size, course);
}

Tasks poseWrongStamp(const Execution& execution, std::size_t count, std::uint64_t seed) {
    if (count == 0 || !isWorkable(execution)) {
        return {};
    }
    const AnalysisPtr bare = analyse(Execution::of(bareTrace(execution)).value());
    Dice dice(seed);
    // The blunder is drawn first, so that the rare ones are set as often as those that fit every event.
    std::vector<WrongStamp> candidates;
    using enum Blunder;
    for (const Blunder blunder : {NoTick, Copied, NotMerged, Added, KnowsTooMuch}) {
        if (const std::vector<WrongStamp> spoilt = stampsSpoiltBy(blunder, *bare, dice); !spoilt.empty()) {
            candidates.push_back(spoilt[dice.below(spoilt.size())]);
        }
    }
    return {std::make_shared<const WrongStampTask>(bare, candidates[dice.below(candidates.size())])};
}

} // namespace lightcone
