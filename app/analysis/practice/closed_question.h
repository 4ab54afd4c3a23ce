#pragma once

#include "analysis/practice/feedback.h"

#include <lightcone/clocks/vector_clock.h>

#include <variant>

namespace lightcone {

/// A task in a form that a course site can mark by itself. It must be answerable from its prompt and its figure alone.
/// Its words are plain, in the current language, and may hold marks.
struct ClosedQuestion {
    /// A whole number to type.
    struct Blank {
        QString before;
        std::int64_t value = 0;

        bool operator==(const Blank&) const = default;
    };
    /// Such as `a1: [_,_,_]`. With a blank for each entry, no way of spacing a vector can be marked wrong.
    struct NumberLine {
        QString label;
        std::vector<Blank> blanks;
        QString after;

        bool operator==(const NumberLine&) const = default;
    };
    /// Exactly one of at least two different options is right. Its menu stands between the label and `after`.
    struct ChoiceLine {
        QString label;
        QStringList options;
        std::size_t right = 0;
        QString after;

        bool operator==(const ChoiceLine&) const = default;
    };
    struct Tick {
        QString text;
        bool isRight = false;

        bool operator==(const Tick&) const = default;
    };
    using Numbers = std::vector<NumberLine>;
    using Choices = std::vector<ChoiceLine>;
    /// All that are right must be ticked, and at least one is.
    using Ticks = std::vector<Tick>;

    /// Tasks in a row that have the same prompt and labelled lines become one question, on the first one's figure.
    QString prompt;
    std::variant<Numbers, Choices, Ticks> answer;
    QStringList working; ///< The answer with its reasons, a paragraph each.

    bool operator==(const ClosedQuestion&) const = default;
};

/// A line with one blank.
ClosedQuestion::NumberLine numberLine(const QString& label, std::int64_t value);
/// A line with a blank for each entry, in the trace's notation.
ClosedQuestion::NumberLine vectorLine(const QString& label, const Trace& trace, const VectorClock& vector);
/// What the right answer is told, without the praise.
QStringList workingOf(const Feedback& onRightAnswer);

} // namespace lightcone
