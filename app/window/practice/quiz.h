#pragma once

#include "analysis/practice/exercises.h"
#include "diagram/draw/staging.h"
#include "document/editor.h"

namespace lightcone {

/// A round of questions on one trace, shown in a document of its own.
class Quiz : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] ViewState& state() { return editor_.state(); }
    void start(const Execution& execution, const ExerciseKind& exercise, std::uint64_t seed);

    [[nodiscard]] AnswerForm form() const { return form_; }
    /// Null once the round is over.
    [[nodiscard]] const Task* question() const {
        return index_ < questions_.size() ? questions_[index_].get() : nullptr;
    }
    [[nodiscard]] bool isOpen() const { return question() != nullptr && !given_; }
    [[nodiscard]] std::size_t size() const { return questions_.size(); }
    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] std::size_t rightAnswers() const { return right_; }
    /// On the current question, once it is answered.
    [[nodiscard]] std::optional<Feedback> feedback() const;
    void stage(Staging& staging) const;

    // These need an open question.
    /// Text that is no answer at all is a fault, and does not count as one. The toggled events are its picks.
    Fallible<void> answer(Attempt given);
    void toggle(EventId event);

    void next();

signals:
    void changed();

private:
    void pose();

    Editor editor_;
    AnswerForm form_ = AnswerForm::Typed;
    Tasks questions_;
    Task::Setup setup_;
    std::size_t index_ = 0;
    std::size_t right_ = 0;
    std::vector<EventId> toggled_;
    std::optional<Attempt> given_; ///< Kept instead of its feedback, which is worded anew in another language.
};

} // namespace lightcone
