#include "window/practice/quiz.h"

#include "analysis/verdicts/verdict.h"
#include "notation/reading/typed_vector.h"

namespace lightcone {

void Quiz::start(const Execution& execution, Exercise exercise, std::uint64_t seed) {
    constexpr std::size_t mostStamps = 60;
    constexpr std::size_t mostOthers = 6;
    const bool asksStamps = exercise == Exercise::LamportStamp || exercise == Exercise::VectorStamp;
    exercise_ = exercise;
    questions_.clear();
    index_ = right_ = 0;
    document_.load({.execution = execution});
    // Vectors would give a relation away, while Lamport stamps only tempt.
    document_.setClocks(exercise == Exercise::Cut
                            ? Clocks()
                            : Clocks{findClock(exercise == Exercise::VectorStamp ? "vector" : "lamport")});
    questions_ = questionsFor(execution, exercise, asksStamps ? mostStamps : mostOthers, seed);
    pose();
}

void Quiz::pose() {
    mark_ = nullptr;
    toggled_.clear();
    const Question* current = question();
    const bool asksCut = current != nullptr && exercise_ == Exercise::Cut;
    const bool asksPair = current != nullptr && exercise_ == Exercise::Relation;
    document_.setCut(asksCut ? std::optional(current->cut.frontier(document_.trace())) : std::nullopt);
    document_.select({.picked = asksPair ? std::vector{current->event, current->other} : std::vector<EventId>(),
                      .isConcealed = true});
    emit changed();
}

void Quiz::stage(Staging& staging) const {
    if (question() == nullptr || exercise_ == Exercise::Relation) {
        return;
    }
    staging.spotlight = question()->event;
    if (exercise_ == Exercise::ConcurrentSet) {
        staging.highlight.picked = toggled_;
    } else if (exercise_ != Exercise::Cut) {
        staging.maskedFrom = index_ + (mark_ ? 1 : 0);
    }
}

void Quiz::record(std::function<Feedback()> mark) {
    mark_ = std::move(mark);
    right_ += mark_().isRight ? 1 : 0;
    document_.reveal();
    emit changed();
}

Fallible<void> Quiz::answerStamp(const QString& typed) {
    const EventId event = question()->event;
    if (exercise_ == Exercise::LamportStamp) {
        const Fallible<std::int64_t> number = readTypedNumber(typed, anyStamp);
        if (!number) {
            return std::unexpected(number.error());
        }
        record([=, this] { return markLamport(document_.analysis(), event, *number); });
        return {};
    }
    const Fallible<TypedVector> read = readTypedVector(typed);
    const Fallible<VectorClock> vector =
        read ? read->over(processNames(document_.analysis())) : std::unexpected(read.error());
    if (!vector) {
        return std::unexpected(vector.error());
    }
    record([=, this] { return markVector(document_.analysis(), event, *vector); });
    return {};
}

void Quiz::answerRelation(Relation relation) {
    record([=, this] { return markRelation(document_.analysis(), question()->event, question()->other, relation); });
}

void Quiz::answerCut(bool consistent) {
    record([=, this] { return markCut(document_.analysis(), question()->cut, consistent); });
}

void Quiz::toggle(EventId event) {
    if (event != question()->event && std::erase(toggled_, event) == 0) {
        toggled_.push_back(event);
    }
    emit changed();
}

void Quiz::answerWithToggled() {
    document_.select({.picked = {question()->event}});
    record([this] { return markConcurrentSet(document_.analysis(), question()->event, toggled_); });
}

void Quiz::next() {
    ++index_;
    pose();
}

} // namespace lightcone
