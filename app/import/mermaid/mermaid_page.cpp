#include "import/mermaid/mermaid_page.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace lightcone {
namespace {

using Setting = MermaidSpan::Setting;

QRegularExpression byLines(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
}

Setting settingOf(const QRegularExpressionMatch& match) {
    if (match.hasCaptured("element")) {
        return Setting::Element;
    }
    if (!match.hasCaptured("fence")) {
        return Setting::Start;
    }
    return match.captured("fence").contains("mermaid", Qt::CaseInsensitive) ? Setting::MermaidFence
                                                                            : Setting::PlainFence;
}

/// By their openings, and as yet without ends.
std::map<qsizetype, MermaidSpan> openingsIn(const QString& text) {
    static const QRegularExpression placed = byLines(
        R"((?:\A|(?<fence>(?:```|~~~)[^`~\n]*+|(?::::|\{%)\h*+mermaid.*+)\n|(?<element><(?:pre|div|code)\h[^<>]*mermaid[^<>]*+>)))"
        R"([\s\h>]*+(?:---\h*+\n(?<matter>(?:(?![\h>]*+(?:---\h*$|```|~~~)).*+\n)*+)[\h>]*+---)?)"
        R"((?:[\s\h>]++|%%\{(?:[^}`]++|\}(?!%%)|`(?!``))*+\}%%|%%.*+)*+)"
        // A statement may follow on the same line, but other words make it a sentence.
        R"((?<word>sequenceDiagram)\b(?=\h*+(?:$|[;%#<]|[^:\n]*-[^:\n]*+:|(?:participant|actor|create|note|title|)"
        R"(accTitle|accDescr|autonumber|box|loop|rect|opt|alt|par|par_over|critical|break)\b)))");
    static const QRegularExpression bare =
        byLines(R"(^[\h>]*+(?:%%\{.*\}%%\h*)?(?<word>sequenceDiagram)(?=\h*+(?:$|;|%%)))");
    std::map<qsizetype, MermaidSpan> found;
    const auto add = [&](const QRegularExpressionMatch& match, Setting setting) {
        const qsizetype opening = match.capturedStart("word");
        found.try_emplace(opening, MermaidSpan{.setting = setting,
                                               .opening = opening,
                                               .start = match.capturedEnd("word"),
                                               .frontMatter = match.captured("matter")});
    };
    bool isPage = false;
    for (const QRegularExpressionMatch& match : placed.globalMatch(text)) {
        add(match, settingOf(match));
        isPage = isPage || settingOf(match) != Setting::Start;
    }
    // On a page that fences its diagrams, the word anywhere else is prose.
    if (!isPage) {
        for (const QRegularExpressionMatch& match : bare.globalMatch(text)) {
            add(match, Setting::Bare);
        }
    }
    return found;
}

void blankOut(QString& text, const QRegularExpression& pattern) {
    const QString whole = text;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(whole)) {
        std::replace_if(
            text.begin() + match.capturedStart(), text.begin() + match.capturedEnd(),
            [](QChar character) { return character != u'\n'; }, u' ');
    }
}

} // namespace

std::vector<MermaidSpan> mermaidSpansIn(const QString& text) {
    static const QRegularExpression fenceEnd = byLines(R"(^[\h>]*+(?:```|~~~|:::\h*$|\{%\h*end|</(?:div|pre)>))");
    static const QRegularExpression elementEnd = byLines("</(?:div|pre|code)>");
    std::vector<MermaidSpan> spans;
    for (auto& [opening, span] : openingsIn(text)) {
        if (!spans.empty()) {
            spans.back().end = opening;
        }
        span.end = text.size();
        spans.push_back(std::move(span));
    }
    for (MermaidSpan& span : spans) {
        const qsizetype length = text.sliced(span.start, span.end - span.start)
                                     .indexOf(span.setting == Setting::Element ? elementEnd : fenceEnd);
        span.end = length < 0 ? span.end : span.start + length;
    }
    return spans;
}

QString mermaidBodyOf(const QString& text, const MermaidSpan& span) {
    static const QRegularExpression quoteMarks = byLines(R"(\n[\h>]++)");
    static const QRegularExpression directive =
        byLines(R"(^\h*+%%(?!\{).*+(*SKIP)(*FAIL)|%%\{(?:[^}%]++|\}(?!%%)|%(?!%\{))*+\}%%)");
    QString body = text.sliced(span.start, span.end - span.start);
    const QStringView before = QStringView(text).first(span.opening);
    if (span.setting == Setting::Element) {
        body.replace("&gt;", ">").replace("&lt;", "<").replace("&quot;", "\"").replace("&amp;", "&");
    } else if (before.sliced(before.lastIndexOf(u'\n') + 1).trimmed().startsWith(u'>')) {
        blankOut(body, quoteMarks);
    }
    blankOut(body, directive);
    return body;
}

} // namespace lightcone
