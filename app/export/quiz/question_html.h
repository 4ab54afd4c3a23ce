#pragma once

#include "export/quiz/question_bank.h"

/// What Moodle and Canvas show alike. They differ in how a field is spelled.
namespace lightcone {

/// A place for a student's answer.
struct AnswerField {
    std::int64_t number = 0;       ///< If it is typed.
    ClosedQuestion::Ticks options; ///< If it is chosen. They hold no marks.
};

/// All the fields of a question have one form, since Canvas cannot mix them.
struct AnswerFields {
    /// The first two stand in the question's lines. The others are one list below it.
    enum class Form : std::uint8_t { Numbers, Menus, OneOfList, SomeOfList };

    Form form = Form::Numbers;
    std::vector<AnswerField> fields;

    [[nodiscard]] bool isList() const { return form == Form::OneOfList || form == Form::SomeOfList; }
};

AnswerFields answerFieldsOf(const ClosedQuestion& question);

/// Plain words for an attribute or an option. Each sign that HTML or Moodle gives a meaning is a numeric reference.
QString inertHtmlOf(const QString& words);
/// The figure from `folder`, its description, the prompt, and the lines with `fields` put in, unless they are a list.
QString questionHtmlOf(const BankQuestion& question, const QString& folder, const QStringList& fields);
/// The worked answer.
QString feedbackHtmlOf(const BankQuestion& question);

} // namespace lightcone
