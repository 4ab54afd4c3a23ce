#include "import/mermaid/mermaid_statements.h"

#include "import/mermaid/mermaid_faults.h"
#include "import/mermaid/mermaid_text.h"
#include "notation/reading/scanner.h"

#include <array>

namespace lightcone {
namespace {

using StatementKind = MermaidStatement::Kind;

/// As in JavaScript, `\w` and `\b` know only ASCII, so a keyword ends where Chinese begins.
QRegularExpression statementForm(QString pattern) {
    // Text ends at a line break, or at a `;` or a `#` that is no part of an escape.
    pattern.replace("TEXT", R"((?<text>(?:[^#;\n]++|#\w++;)*+))");
    pattern.replace("ID", R"((?:#\w++;|(?!-\))[^:<>,;\n]))");
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

const QRegularExpression& messageForm() {
    static const QRegularExpression form = statementForm(
        R"((?<id>ID+?)(?<!-)(?:\(\)\h*+)?(?<word><<--?>>|--?(?:>>?+|x(?![^:;\n]*-x)|\)|\|[\\/]|\\\\|//)|(?:[\\/]\||//|\\\\)--?+))"
        R"(\h*+(?:\(\)\h*+)?+[+-]?+(?<other>ID++):TEXT)");
    return form;
}

struct StatementForm {
    StatementKind kind;
    QRegularExpression pattern;
};

/// The first that fits counts.
const auto& statementForms() {
    static const std::array forms{
        StatementForm{StatementKind::Comment, statementForm(R"(%%(?<text>.*+))")},
        StatementForm{StatementKind::Idle,
                      statementForm(R"((?:%|#(?!\w++;)|acc(?:Title|Descr)\s*+:\s*+).*+|accDescr\s*+\{[^}]*+\}|)"
                                    R"((?:(?:activate|deactivate|destroy)\bID++|autonumber\b[\h\d.]*+(?:off\h*+)?))"
                                    R"((?=[;#%\n]|\z))")},
        StatementForm{StatementKind::Title, statementForm(R"(title(?::|\h)TEXT)")},
        StatementForm{
            StatementKind::Participant,
            statementForm(R"((?:create\h++)?(?:participant|actor)\b\h*+(?<id>(?:#\w++;|[^:<>;\n])+?))"
                          R"((?:\h*+@\{(?<settings>(?:"(?:[^"\\\n]|\\.)*+"|[^}])*+)\})?)"
                          R"((?:\h++as(?:\h|(?=\n|\z))TEXT|\h*+(?=[;\n]|\z)|(?<=\})\h*+(?=[#%])|\h++(?=#(?!\w++;))))")},
        StatementForm{StatementKind::Participant,
                      statementForm(R"((?:links?|properties|details)\b\h*+(?!-)(?<id>ID++):(?:[^#;\n]++|#\w++;)*+)")},
        StatementForm{StatementKind::Note,
                      statementForm(R"(note\h++(?:left\h++of|right\h++of|over)\b(?<id>(?:#\w++;|[^:;\n])++):TEXT)")},
        StatementForm{StatementKind::Block, statementForm(R"((?<word>end)\b)")},
        StatementForm{
            StatementKind::Block,
            statementForm(R"((?<word>loop|opt|break|rect|box|alt|par|par_over|critical|else|and|option)\bTEXT)")},
        StatementForm{StatementKind::Message, messageForm()},
    };
    return forms;
}

MermaidStatement statementOf(StatementKind kind, const QRegularExpressionMatch& match) {
    MermaidStatement statement{.kind = kind,
                               .offset = match.capturedStart(),
                               .word = match.captured("word").toLower(),
                               .text = match.captured("text")};
    if (match.hasCaptured("id")) {
        statement.ids =
            kind == StatementKind::Note ? match.captured("id").split(',') : QStringList(match.captured("id"));
    }
    if (match.hasCaptured("other")) {
        statement.ids << match.captured("other");
    }
    for (QString& id : statement.ids) {
        id = id.trimmed();
    }
    // A name after `as` beats an alias, unless it only repeats the id.
    if (match.hasCaptured("settings") && (!match.hasCaptured("text") || statement.text.trimmed() == statement.ids[0])) {
        statement.text = yamlValue(match.captured("settings"), "alias");
    }
    return statement;
}

} // namespace

std::optional<MermaidStatement> MermaidStatements::next() {
    while (offset_ < body_->size() && (isMermaidSpace(body_->at(offset_)) || body_->at(offset_) == u';')) {
        ++offset_;
    }
    if (offset_ == body_->size()) {
        return std::nullopt;
    }
    for (const auto& [kind, pattern] : statementForms()) {
        const QRegularExpressionMatch match = matchHere(pattern);
        if (match.hasMatch() && isMeantAs(kind, match)) {
            offset_ = match.capturedEnd();
            return statementOf(kind, match);
        }
    }
    throw ReadError(offset_, faults::BadMermaid{.statement = body_->mid(offset_, 60).section('\n', 0, 0).trimmed()});
}

QRegularExpressionMatch MermaidStatements::matchHere(const QRegularExpression& form) const {
    // Checking the whole body's encoding for each statement would take quadratic time.
    return form.match(*body_, offset_, QRegularExpression::NormalMatch,
                      QRegularExpression::AnchorAtOffsetMatchOption |
                          QRegularExpression::DontCheckSubjectStringMatchOption);
}

/// Some statements fit both a keyword's form and a message's.
bool MermaidStatements::isMeantAs(MermaidStatement::Kind kind, const QRegularExpressionMatch& match) const {
    if (kind == StatementKind::Message) {
        // Such as `participant A->>B: x`, which is a slip rather than a sender called "participant A".
        static const QRegularExpression keyword =
            statementForm(R"(^(?:participant|actor|create|destroy|(?:de)?activate|autonumber|note)\h)");
        const QString sender = match.captured("id").trimmed();
        return !sender.contains(keyword) || isParticipant_(sender);
    }
    if (kind == StatementKind::Block) {
        // A caption may hold an arrow and a colon too, as in `else A->B: retry`.
        const QRegularExpressionMatch message = matchHere(messageForm());
        return !message.hasMatch() ||
               (body_->at(match.capturedEnd("word")) != u'-' && !isParticipant_(message.captured("id").trimmed()));
    }
    return true;
}

} // namespace lightcone
