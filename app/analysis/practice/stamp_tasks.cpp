#include "analysis/practice/stamp_tasks.h"

#include "analysis/clocks/lamport_column.h"
#include "analysis/clocks/vector_column.h"
#include "analysis/verdicts/verdict.h"
#include "base/tr.h"
#include "notation/reading/typed_vector.h"

namespace lightcone {
namespace {

/// Names the stamps that the event's is made from.
QString whereToLook(const Analysis& analysis, EventId event) {
    const CausalOrder& order = analysis.order();
    std::vector<EventId> senders;
    for (const MessageId message : order.receives(event)) {
        senders.push_back(order.sender(message));
    }
    const EventId previous = order.previous(event);
    return paragraphOf({previous ? fill(Tr::tr("Start from the stamp of %1."), analysis.nameOf(previous))
                                 : fill(Tr::tr("Start from what the clock of %1 reads before its first event."),
                                        analysis.laneName(order.lane(event))),
                        senders.empty()
                            ? QString()
                            : fill(Tr::tr("Take the max with what was sent at %1."), listOf(analysis.namesOf(senders))),
                        Tr::tr("Does this event tick, and by how much?")});
}

template <class Column>
class StampTask : public Task {
public:
    explicit StampTask(const Question& question) : event_(question.event) {}

    [[nodiscard]] Setup setup() const override { return {.spotlight = event_, .masksStamps = true}; }
    [[nodiscard]] Printed printed(const Analysis& analysis) const override {
        return {.prompt = closed(analysis).prompt,
                .solution = analysis.get<Column>().text(event_),
                .blankLength = 12,
                .before = label(analysis)};
    }

    [[nodiscard]] QString hint(const Analysis& analysis, const Attempt& wrong) const override {
        const QString advice = adviceOn(mark(analysis, wrong).value_or(Feedback()).mistake);
        return advice.isEmpty() ? whereToLook(analysis, event_) : advice;
    }

protected:
    [[nodiscard]] EventId event() const { return event_; }
    [[nodiscard]] QString label(const Analysis& analysis) const {
        return fill(Tr::tr("%1: %2"), analysis.nameOf(event_), QString());
    }

    template <class Stamp>
    [[nodiscard]] Feedback markStamp(const Analysis& analysis, const Stamp& stamp) const {
        const auto& column = analysis.get<Column>();
        return feedbackOn(diagnose(analysis.execution(), column.stamps(), event_, stamp),
                          {fill(Tr::tr("%1: %2"), analysis.nameOf(event_), column.arithmetic(event_))});
    }

private:
    EventId event_;
};

class LamportTask final : public StampTask<LamportColumn> {
public:
    using StampTask::StampTask;

    [[nodiscard]] QString prompt(const Analysis& analysis) const override {
        return fill(Tr::tr("What is the Lamport stamp of %1?"), analysis.nameOf(event()));
    }
    [[nodiscard]] QString placeholder(const Analysis& /*analysis*/) const override { return Tr::tr("A number"); }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& analysis, const Attempt& given) const override {
        const Fallible<std::int64_t> number = readTypedNumber(given.typed, anyStamp);
        if (!number) {
            return std::unexpected(number.error());
        }
        return markStamp(analysis, static_cast<Count>(*number));
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& analysis) const override {
        const Count stamp = analysis.get<LamportColumn>().stamps()[event()];
        return {.prompt = Tr::tr("Give the Lamport stamp of each of these events."),
                .answer = ClosedQuestion::Numbers{numberLine(label(analysis), static_cast<std::int64_t>(stamp))},
                .working = workingOf(markStamp(analysis, stamp))};
    }
};

class VectorTask final : public StampTask<VectorColumn> {
public:
    using StampTask::StampTask;

    [[nodiscard]] QString prompt(const Analysis& analysis) const override {
        return fill(Tr::tr("What is the vector stamp of %1?"), analysis.nameOf(event()));
    }
    [[nodiscard]] QString placeholder(const Analysis& analysis) const override {
        return spellVector(analysis.trace(), {});
    }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& analysis, const Attempt& given) const override {
        const Fallible<VectorClock> vector = readVectorOver(given.typed, processNames(analysis));
        if (!vector) {
            return std::unexpected(vector.error());
        }
        return markStamp(analysis, *vector);
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& analysis) const override {
        const VectorClock stamp = analysis.get<VectorColumn>().stamps()[event()];
        return {.prompt =
                    fill(Tr::tr("Give the vector stamp of each of these events, with its entries in the order %1."),
                         processNames(analysis).join(", ")),
                .answer = ClosedQuestion::Numbers{vectorLine(label(analysis), analysis.trace(), stamp)},
                .working = workingOf(markStamp(analysis, stamp))};
    }
};

} // namespace

Tasks poseLamportStamps(const Execution& execution, std::size_t count, std::uint64_t seed) {
    return tasksOf<LamportTask>(questionsFor(execution, Exercise::LamportStamp, count, seed));
}

Tasks poseVectorStamps(const Execution& execution, std::size_t count, std::uint64_t seed) {
    return tasksOf<VectorTask>(questionsFor(execution, Exercise::VectorStamp, count, seed));
}

} // namespace lightcone
