#pragma once

#include "analysis/practice/exercises.h"
#include "diagram/draw/staging.h"
#include "document/editor.h"

namespace lightcone {

/// How far a round has come.
struct QuizProgress {
    std::size_t index = 0;  ///< Of the question that is next to be answered.
    std::size_t right = 0;  ///< At the first try.
    std::size_t hinted = 0; ///< Right at the second.
    bool hasMissed = false; ///< The first try at that question is spent.
};

/// A round of questions on one trace, shown in a document of its own.
class Quiz : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] ViewState& state() { return editor_.state(); }
    void start(const Execution& execution, const ExerciseKind& exercise, std::uint64_t seed, QuizProgress from = {});

    [[nodiscard]] AnswerForm form() const { return form_; }
    /// Null once the round is over.
    [[nodiscard]] const Task* question() const {
        return index_ < questions_.size() ? questions_[index_].get() : nullptr;
    }
    [[nodiscard]] bool isOpen() const { return question() != nullptr && !given_; }
    [[nodiscard]] std::size_t size() const { return questions_.size(); }
    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] QuizProgress progress() const;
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

    void next();

signals:
    void changed();

private:
    void pose();
    /// The question's own, if it has one.
    void showFigure();

    Editor editor_;
    AnswerForm form_ = AnswerForm::Typed;
    Clocks clocks_;
    Tasks questions_;
    Task::Setup setup_;
    std::size_t index_ = 0;
    std::size_t right_ = 0;
    std::size_t hinted_ = 0;
    bool hasMissed_ = false; ///< Unlike the attempt itself, this outlasts the window.
    std::optional<Attempt> missed_;
    std::vector<EventId> toggled_;
    std::optional<Attempt> given_; ///< Kept instead of its feedback, which is worded anew in another language.
};

} // namespace lightcone
