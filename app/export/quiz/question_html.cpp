#include "export/quiz/question_html.h"

#include "analysis/marks.h"
#include "base/tr.h"
#include "language/language.h"

#include <QRegularExpression>

namespace lightcone {
namespace {

/// Words that may hold marks, for between tags.
QString runningHtmlOf(const QString& words) {
    // Canvas decodes references, and then looks for `$$`, `\(` and `{{`. It finds none that a tag divides.
    static const QRegularExpression openers("&#(36|92|123);");
    return inertHtmlOf(words)
        .replace(openers, R"(<span>&#\1;</span>)")
        .replace(marks::opening, "<strong>")
        .replace(marks::closing, "</strong>")
        .replace('\n', "<br/>");
}

QString eachTagged(const QString& tag, const QStringList& lines) {
    QString html;
    for (const QString& line : lines) {
        html += fill("<%1>%2</%1>", tag, runningHtmlOf(line));
    }
    return html;
}

/// So that a screen reader and the fonts follow the question, whatever the site's own language is.
QString inCurrentLanguage(const QString& html) {
    return fill(R"(<div lang="%1">%2</div>)", fromUtf8(currentLanguage().code), html);
}

QString pictureHtmlOf(const QuizPicture& picture, const QString& folder) {
    return fill(R"(<p><img src="%1/%2" alt="%3" width="%4" height="%5" style="max-width: 100%; height: auto"/></p>)",
                folder, picture.fileName, inertHtmlOf(picture.summary), picture.size.width(), picture.size.height()) +
           fill("<details><summary>%1</summary><ul>%2</ul></details>", runningHtmlOf(Tr::tr("The figure in words")),
                eachTagged("li", picture.description));
}

QString linesHtmlOf(const ClosedQuestion::Numbers& lines, QStringList fields) {
    QString html;
    for (const ClosedQuestion::NumberLine& line : lines) {
        html += "<p>" + runningHtmlOf(line.label);
        for (const ClosedQuestion::Blank& blank : line.blanks) {
            html += fill(" %1 %2", runningHtmlOf(blank.before), fields.takeFirst());
        }
        html += fill(" %1</p>", runningHtmlOf(line.after));
    }
    return html;
}

QString linesHtmlOf(const ClosedQuestion::Choices& lines, QStringList fields) {
    QString html;
    for (const ClosedQuestion::ChoiceLine& line : lines) {
        html += fill("<p>%1 %2 %3</p>", runningHtmlOf(line.label), fields.takeFirst(), runningHtmlOf(line.after));
    }
    return html;
}

AnswerFields fieldsFor(const ClosedQuestion::Numbers& lines) {
    AnswerFields all{.form = AnswerFields::Form::Numbers};
    for (const ClosedQuestion::NumberLine& line : lines) {
        for (const ClosedQuestion::Blank& blank : line.blanks) {
            all.fields.push_back({.number = blank.value});
        }
    }
    return all;
}

AnswerFields fieldsFor(const ClosedQuestion::Choices& lines) {
    const bool standsAlone = lines.size() == 1 && lines.front().label.isEmpty() && lines.front().after.isEmpty();
    AnswerFields all{.form = standsAlone ? AnswerFields::Form::OneOfList : AnswerFields::Form::Menus};
    for (const ClosedQuestion::ChoiceLine& line : lines) {
        ClosedQuestion::Ticks options;
        for (const QString& option : line.options) {
            options.push_back({.text = marks::removed(option), .isRight = options.size() == line.right});
        }
        all.fields.push_back({.options = std::move(options)});
    }
    return all;
}

AnswerFields fieldsFor(ClosedQuestion::Ticks ticks) {
    for (ClosedQuestion::Tick& tick : ticks) {
        tick.text = marks::removed(tick.text);
    }
    return {.form = AnswerFields::Form::SomeOfList, .fields = {{.options = std::move(ticks)}}};
}

} // namespace

AnswerFields answerFieldsOf(const ClosedQuestion& question) {
    return std::visit([](const auto& answer) { return fieldsFor(answer); }, question.answer);
}

QString inertHtmlOf(const QString& words) {
    static const QString signs = R"(<>&"'{}~#%\$@)";
    QString html;
    for (const QChar character : words) {
        html += signs.contains(character) ? fill("&#%1;", static_cast<int>(character.unicode())) : QString(character);
    }
    return html;
}

QString questionHtmlOf(const BankQuestion& question, const QString& folder, const QStringList& fields) {
    const ClosedQuestion& closed = question.closed;
    QString instruction;
    QString lines;
    switch (answerFieldsOf(closed).form) {
    case AnswerFields::Form::Numbers:
        instruction = Tr::tr("Type one whole number in each box.");
        lines = linesHtmlOf(std::get<ClosedQuestion::Numbers>(closed.answer), fields);
        break;
    case AnswerFields::Form::Menus:
        lines = linesHtmlOf(std::get<ClosedQuestion::Choices>(closed.answer), fields);
        break;
    case AnswerFields::Form::SomeOfList:
        instruction = Tr::tr("Choose all that apply. A wrong choice cancels a right one.");
        break;
    case AnswerFields::Form::OneOfList: break;
    }
    return inCurrentLanguage(pictureHtmlOf(question.picture, folder) +
                             eachTagged("p", {paragraphOf({closed.prompt, instruction})}) + lines);
}

QString feedbackHtmlOf(const BankQuestion& question) {
    return inCurrentLanguage(eachTagged("p", question.closed.working));
}

} // namespace lightcone
