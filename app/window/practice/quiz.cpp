#include "window/practice/quiz.h"

#include <algorithm>

namespace lightcone {

std::size_t QuizProgress::count(TaskResult result) const {
    return static_cast<std::size_t>(std::ranges::count(results, result));
}

void Quiz::start(Round round, const Execution& idle, QuizProgress from) {
    round_ = std::move(round);
    progress_ = from.results.size() <= round_.size() ? std::move(from) : QuizProgress();
    index_ = progress_.results.size();
    setup_ = {};
    given_.reset();
    missed_.reset();
    shown_ = {};
    if (question() == nullptr) {
        editor_.load({.execution = idle});
    }
    pose();
}

void Quiz::show(Execution figure) {
    const std::string_view clock = round_[index_].kind->clock;
    if (&figure.trace() != &shown_.trace()) {
        shown_ = figure;
        editor_.load({.execution = std::move(figure)});
    }
    if (const Clocks clocks = clock.empty() ? Clocks() : Clocks{findClock(clock)}; clocks != state().clocks()) {
        state().setClocks(clocks);
    }
}

void Quiz::pose() {
    given_.reset();
    missed_.reset();
    toggled_.clear();
    setup_ = {};
    if (question() != nullptr) {
        show(question()->figure(false).value_or(round_[index_].puzzle));
        setup_ = question()->setup();
    }
    state().setCut(setup_.cut ? std::optional(setup_.cut->frontier(state().trace())) : std::nullopt);
    state().select({.picked = setup_.compared, .isConcealed = true});
    emit changed();
}

std::optional<Feedback> Quiz::feedback() const {
    return given_ ? std::optional(question()->mark(editor_.state().analysis(), *given_).value()) : std::nullopt;
}

QString Quiz::hint() const {
    return missed_ && isOpen() ? question()->hint(editor_.state().analysis(), *missed_) : QString();
}

void Quiz::stage(Staging& staging) const {
    if (setup_.spotlight) {
        staging.spotlight = setup_.spotlight;
    }
    if (question() != nullptr && form() == AnswerForm::Picked) {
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
    if (!marked->isRight && !progress_.hasMissed) {
        progress_.hasMissed = true;
        missed_ = std::move(given);
        emit changed();
        return {};
    }
    given_ = std::move(given);
    const TaskResult ifRight = progress_.hasMissed ? TaskResult::Hinted : TaskResult::Right;
    progress_.results.push_back(marked->isRight ? ifRight : TaskResult::Wrong);
    progress_.hasMissed = false;
    show(question()->figure(true).value_or(round_[index_].puzzle));
    if (form() == AnswerForm::Picked && setup_.spotlight) {
        state().select({.picked = {setup_.spotlight}});
    }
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

void Quiz::sketch(const QString& typed) {
    if (std::optional<Execution> figure = question()->sketch(typed)) {
        const auto focused = state().selection().focused<EventId>();
        show(std::move(*figure));
        if (focused) {
            state().select({.focus = focused});
        }
    }
}

void Quiz::next() {
    ++index_;
    pose();
}

} // namespace lightcone
