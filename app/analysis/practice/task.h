#pragma once

#include "analysis/practice/closed_question.h"
#include "analysis/practice/feedback.h"
#include "base/fault.h"

#include <lightcone/practice/questions.h>

#include <memory>

namespace lightcone {

/// What a student gave. Only the part that the exercise's form asks for is filled.
struct Attempt {
    QString typed;
    std::size_t choice = 0; ///< Among the task's choices.
    std::vector<EventId> picked;
};

/// One question of an exercise. It holds facts and words them when asked, and so follows a switch of language.
/// Each function takes the analysis of the execution that it was posed on.
class Task {
public:
    /// What the diagram shows while the question is asked.
    struct Setup {
        EventId spotlight;
        std::vector<EventId> compared; ///< Picked, with their verdict concealed until the answer.
        std::optional<Cut> cut;
        bool masksStamps = false; ///< Those of the spotlit event until the answer, and of all after it.
    };
    struct Choice {
        QString key; ///< The same in every language.
        QString title;
    };
    /// On a worksheet: the prompt, and under it a blank between two pieces of text. The key fills the blank.
    /// Tasks in a row with the same prompt share it, and a line.
    struct Printed {
        QString prompt;
        QString solution;
        int blankLength = 100;
        QString before;
        QString after;
    };

    Task() = default;
    Q_DISABLE_COPY_MOVE(Task)
    virtual ~Task() = default;

    [[nodiscard]] virtual QString prompt(const Analysis& analysis) const = 0;
    [[nodiscard]] virtual Setup setup() const = 0;
    /// What is shown in place of the execution, if that would give the answer away. The other functions may be given
    /// its analysis instead.
    [[nodiscard]] virtual std::optional<Execution> figure(bool /*isAnswered*/) const { return std::nullopt; }
    /// For an answer that is chosen.
    [[nodiscard]] virtual std::vector<Choice> choices(const Analysis& /*analysis*/) const { return {}; }
    /// For an answer that is typed: what it looks like.
    [[nodiscard]] virtual QString placeholder(const Analysis& /*analysis*/) const { return {}; }
    /// For an answer that names events: what has been typed, once that event is clicked.
    [[nodiscard]] virtual QString withEvent(const QString& typed, EventId /*event*/) const { return typed; }
    /// Its figure with an unfinished answer drawn in, right or wrong. None leaves the figure as it is.
    [[nodiscard]] virtual std::optional<Execution> sketch(const QString& /*typed*/) const { return std::nullopt; }
    /// Text that is no answer at all is a fault.
    [[nodiscard]] virtual Fallible<Feedback> mark(const Analysis& analysis, const Attempt& given) const = 0;
    /// A push towards the answer that does not state it, after an attempt that `mark` found wrong.
    [[nodiscard]] virtual QString hint(const Analysis& analysis, const Attempt& wrong) const = 0;
    [[nodiscard]] virtual Printed printed(const Analysis& analysis) const = 0;
    [[nodiscard]] virtual ClosedQuestion closed(const Analysis& analysis) const = 0;
    /// What a key says under the printed solution, a paragraph each.
    [[nodiscard]] virtual QStringList workedAnswer(const Analysis& analysis) const { return closed(analysis).working; }
};

inline QStringList titlesOf(const std::vector<Task::Choice>& choices) {
    QStringList titles;
    for (const Task::Choice& choice : choices) {
        titles << choice.title;
    }
    return titles;
}

using Tasks = std::vector<std::shared_ptr<const Task>>;

/// A `Kind` of task for each of the library's questions.
template <class Kind>
Tasks tasksOf(const std::vector<Question>& questions) {
    Tasks tasks;
    for (const Question& question : questions) {
        tasks.push_back(std::make_shared<const Kind>(question));
    }
    return tasks;
}

} // namespace lightcone
