#include "window/practice/quiz.h"

namespace lightcone {

void Quiz::start(const Execution& execution, const ExerciseKind& exercise, std::uint64_t seed, QuizProgress from) {
    form_ = exercise.form;
    questions_.clear();
    setup_ = {};
    given_.reset();
    missed_.reset();
    editor_.load({.execution = execution});
    clocks_ = exercise.clock.empty() ? Clocks() : Clocks{findClock(exercise.clock)};
    state().setClocks(clocks_);
    questions_ = exercise.pose(execution, exercise.perRound, seed);
    const QuizProgress start = from.index <= questions_.size() ? from : QuizProgress();
    index_ = start.index;
    right_ = start.right;
    hinted_ = start.hinted;
    hasMissed_ = start.hasMissed;
    pose();
}

void Quiz::showFigure() {
    if (auto figure = question() != nullptr ? question()->figure(given_.has_value()) : std::nullopt) {
        editor_.load({.execution = std::move(*figure)});
        state().setClocks(clocks_);
    }
}

void Quiz::pose() {
    given_.reset();
    missed_.reset();
    toggled_.clear();
    setup_ = {};
    showFigure();
    setup_ = question() != nullptr ? question()->setup() : Task::Setup();
    state().setCut(setup_.cut ? std::optional(setup_.cut->frontier(state().trace())) : std::nullopt);
    state().select({.picked = setup_.compared, .isConcealed = true});
    emit changed();
}

std::optional<Feedback> Quiz::feedback() const {
    return given_ ? std::optional(question()->mark(editor_.state().analysis(), *given_).value()) : std::nullopt;
}

QuizProgress Quiz::progress() const {
    return {.index = index_ + (given_ ? 1 : 0), .right = right_, .hinted = hinted_, .hasMissed = hasMissed_ && !given_};
}

QString Quiz::hint() const {
    return missed_ && isOpen() ? question()->hint(editor_.state().analysis(), *missed_) : QString();
}

void Quiz::stage(Staging& staging) const {
    if (setup_.spotlight) {
        staging.spotlight = setup_.spotlight;
    }
    if (question() != nullptr && form_ == AnswerForm::Picked) {
        staging.highlight.picked = toggled_;
    }
    if (setup_.masksStamps) {
        staging.maskedFrom = editor_.state().analysis().timeline().rank(setup_.spotlight) + (given_ ? 1 : 0);
    }
}

Fallible<void> Quiz::answer(Attempt given) {
    given.picked = toggled_;
    const Fallible<Feedback> marked = question()->mark(state().analysis(), given);
    if (!marked) {
        return std::unexpected(marked.error());
    }
    if (!marked->isRight && !hasMissed_) {
        hasMissed_ = true;
        missed_ = std::move(given);
        emit changed();
        return {};
    }
    if (form_ == AnswerForm::Picked && setup_.spotlight) {
        state().select({.picked = {setup_.spotlight}});
    }
    given_ = std::move(given);
    (hasMissed_ ? hinted_ : right_) += marked->isRight ? 1 : 0;
    showFigure();
    state().reveal();
    emit changed();
    return {};
}

void Quiz::toggle(EventId event) {
    if (std::ranges::count(toggled_, event) > 0) {
        std::erase(toggled_, event);
    } else if (event != setup_.spotlight) {
        toggled_.push_back(event);
    }
    emit changed();
}

void Quiz::next() {
    ++index_;
    hasMissed_ = false;
    pose();
}

} // namespace lightcone
