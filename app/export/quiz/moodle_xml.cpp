#include "export/quiz/moodle_xml.h"

#include "base/tr.h"
#include "export/quiz/question_html.h"
#include "export/quiz/xml_tree.h"

namespace lightcone {
namespace {

/// Moodle splits a field at `~`, `#` and `}`, decodes each option once, and then shows it as HTML.
QString clozeOptionOf(const ClosedQuestion::Tick& option) {
    const QString html = inertHtmlOf(option.text).replace('=', "&#61;");
    return (option.isRight ? "=" : "") + QString(html).replace("&#", R"(&amp;\#)");
}

QString clozeChoiceOf(const QString& type, const AnswerField& field) {
    QStringList options;
    for (const ClosedQuestion::Tick& option : field.options) {
        options << clozeOptionOf(option);
    }
    return fill("{1:%1:%2}", type, options.join('~'));
}

/// Ticks are a Cloze field too, because the importer refuses most shares of a mark in a question of their own.
QStringList clozeFieldsOf(const AnswerFields& answer) {
    // A box is as wide as its longest answer. This wrong one keeps that from telling the digits or the sign.
    qsizetype widest = 2;
    for (const AnswerField& field : answer.fields) {
        widest = std::max(widest, asText(std::abs(field.number)).size());
    }
    const QString filler(widest + 1, '9');

    QStringList fields;
    for (const AnswerField& field : answer.fields) {
        switch (answer.form) {
        case AnswerFields::Form::Numbers: fields << fill("{1:NUMERICAL:=%1~%2}", field.number, filler); break;
        case AnswerFields::Form::Menus: fields << clozeChoiceOf("MULTICHOICE", field); break;
        case AnswerFields::Form::OneOfList: fields << clozeChoiceOf("MULTICHOICE_V", field); break;
        case AnswerFields::Form::SomeOfList: fields << clozeChoiceOf("MULTIRESPONSE", field); break;
        }
    }
    return fields;
}

void addMoodleQuestion(XmlTree& xml, const BankQuestion& question) {
    const AnswerFields answer = answerFieldsOf(question.closed);
    const QStringList fields = clozeFieldsOf(answer);
    const QString list = answer.isList() ? fill("<div>%1</div>", fields.front()) : QString();
    xml.branch("question", {{"type", "cloze"}}, [&] {
        xml.branch("name", {}, [&] { xml.leaf("text", {}, question.name); });
        xml.branch("questiontext", {{"format", "html"}}, [&] {
            xml.leaf("text", {}, questionHtmlOf(question, "@@PLUGINFILE@@", fields) + list);
            xml.leaf("file", {{"name", question.picture.fileName}, {"path", "/"}, {"encoding", "base64"}},
                     QString::fromLatin1(question.picture.png.toBase64()));
        });
        xml.branch("generalfeedback", {{"format", "html"}}, [&] { xml.leaf("text", {}, feedbackHtmlOf(question)); });
    });
}

/// The questions that follow go into it. No name may begin or end with a slash.
void addMoodleCategory(XmlTree& xml, const QStringList& names) {
    QString path = "$course$/top";
    for (const QString& name : names) {
        path += '/' + name.toHtmlEscaped().replace('/', "//");
    }
    xml.branch("question", {{"type", "category"}},
               [&] { xml.branch("category", {}, [&] { xml.leaf("text", {}, path); }); });
}

} // namespace

QByteArray toMoodleXml(const QuestionBank& bank) {
    // The seed keeps this week's questions out of last week's categories, which students never see.
    const QString parent = fill("Lightcone: %1 (%2)", bank.title, fill(Tr::tr("%1: %2"), Tr::tr("Seed"), bank.seed));
    return XmlTree::document([&](XmlTree& xml) {
        xml.branch("quiz", {}, [&] {
            for (const QuestionPool& pool : bank.pools) {
                addMoodleCategory(xml, {parent, pool.title});
                for (const BankQuestion& question : pool.questions) {
                    addMoodleQuestion(xml, question);
                }
            }
        });
    });
}

} // namespace lightcone
