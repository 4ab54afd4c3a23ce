#pragma once

#include "analysis/teaching/feedback.h"
#include "diagram/draw/staging.h"
#include "document/document.h"

namespace lightcone {

/// A round of questions on one trace, shown in a document of its own.
class Quiz : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] Document& document() { return document_; }
    void start(const Execution& execution, Exercise exercise, std::uint64_t seed);

    [[nodiscard]] Exercise exercise() const { return exercise_; }
    /// Null once the round is over.
    [[nodiscard]] const Question* question() const {
        return index_ < questions_.size() ? &questions_[index_] : nullptr;
    }
    [[nodiscard]] bool isOpen() const { return question() != nullptr && !mark_; }
    [[nodiscard]] std::size_t size() const { return questions_.size(); }
    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] std::size_t rightAnswers() const { return right_; }
    /// On the current question, once it is answered.
    [[nodiscard]] std::optional<Feedback> feedback() const { return mark_ ? std::optional(mark_()) : std::nullopt; }
    void stage(Staging& staging) const;

    // Each of these needs an open question of its own kind.
    /// Text that is no stamp at all is a fault, and does not count as an answer.
    Fallible<void> answerStamp(const QString& typed);
    void answerRelation(Relation relation);
    void answerCut(bool consistent);
    void toggle(EventId event);
    void answerWithToggled();

    void next();

signals:
    void changed();

private:
    void pose();
    void record(std::function<Feedback()> mark);

    Document document_;
    Exercise exercise_ = Exercise::LamportStamp;
    std::vector<Question> questions_;
    std::size_t index_ = 0;
    std::size_t right_ = 0;
    std::vector<EventId> toggled_;
    std::function<Feedback()> mark_; ///< Kept as a function, so that it is worded anew in another language.
};

} // namespace lightcone
