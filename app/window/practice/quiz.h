#pragma once

#include "analysis/practice/rounds.h"
#include "diagram/draw/staging.h"
#include "document/editor.h"

namespace lightcone {

/// How far a round has come.
struct QuizProgress {
    std::vector<TaskResult> results; ///< Of the questions that have been answered.
    bool hasMissed = false;          ///< The first try at the next one is spent.

    [[nodiscard]] std::size_t count(TaskResult result) const;
};

/// A round of questions, shown in a document of its own.
class Quiz : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] ViewState& state() { return editor_.state(); }
    /// `idle` is shown if there are no questions.
    void start(Round round, const Execution& idle, QuizProgress from = {});

    [[nodiscard]] AnswerForm form() const {
        return index_ < round_.size() ? round_[index_].kind->form : AnswerForm::Typed;
    }
    /// Null once the round is over.
    [[nodiscard]] const Task* question() const { return index_ < round_.size() ? round_[index_].task.get() : nullptr; }
    [[nodiscard]] bool isOpen() const { return question() != nullptr && !given_; }
    [[nodiscard]] std::size_t size() const { return round_.size(); }
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] const QuizProgress& progress() const { return progress_; }
    /// The first try at the open question, if it was wrong.
    [[nodiscard]] const std::optional<Attempt>& missed() const { return missed_; }
    /// Empty unless the open question has been missed once.
    [[nodiscard]] QString hint() const;
    /// On the current question, once it is answered.
    [[nodiscard]] std::optional<Feedback> feedback() const;
    void stage(Staging& staging) const;

    // These need an open question.
    /// Text that is no answer at all is a fault, and does not count as one. The toggled events are its picks.
    /// The first wrong answer leaves the question open, with a hint.
    Fallible<void> answer(Attempt given);
    void toggle(EventId event);
    /// Draws an unfinished answer in, if the question can.
    void sketch(const QString& typed);

    void next();

signals:
    void changed();

private:
    void pose();
    void show(Execution figure);

    Editor editor_;
    Round round_;
    Execution shown_; ///< A figure that is on show already is not loaded again, so that the view stays as it is.
    Task::Setup setup_;
    std::size_t index_ = 0;
    QuizProgress progress_; ///< Unlike the attempts themselves, this outlasts the window.
    std::optional<Attempt> missed_;
    std::vector<EventId> toggled_;
    std::optional<Attempt> given_; ///< Kept instead of its feedback, which is worded anew in another language.
};

} // namespace lightcone
