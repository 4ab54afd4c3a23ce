#include "import/mermaid/mermaid_text.h"

#include "base/strings.h"

#include <QHash>
#include <QRegularExpression>

namespace lightcone {
namespace {

/// HTML's names for the characters that diagrams use. The library that knows them all needs a display.
char32_t characterNamed(const QString& name) {
    static const QHash<QString, char32_t> characters = [] {
        const QStringList names =
            QString(
                "amp lt gt quot apos nbsp semi num colon percnt copy reg trade deg plusmn times divide micro middot "
                "para sect laquo raquo lsquo rsquo ldquo rdquo ndash mdash hellip bull larr uarr rarr darr harr lArr "
                "rArr hArr infin ne le ge asymp equiv minus sum isin empty forall exist and or not check hearts "
                "spades clubs diams euro pound yen cent alpha beta gamma delta epsilon lambda mu pi sigma tau omega "
                "Delta")
                .split(' ');
        const std::u32string_view signs =
            U"&<>\"'\u00A0;#:%©®™°±×÷µ·¶§«»‘’“”–—…•←↑→↓↔⇐⇒⇔∞≠≤≥≈≡−∑∈∅∀∃∧∨¬✓♥♠♣♦€£¥¢αβγδελμπστωΔ";
        QHash<QString, char32_t> table;
        for (qsizetype index = 0; index < names.size(); ++index) {
            table.insert(names[index], signs.at(index));
        }
        return table;
    }();
    const char32_t number = name.toUInt();
    return number > 0 && number <= QChar::LastValidCodePoint && !QChar::isSurrogate(number) ? number
                                                                                            : characters.value(name);
}

} // namespace

QString fromMermaidText(const QString& text) {
    static const QRegularExpression escape(R"(#(\w+);|<br\s*/?>)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression wrapping("^:?(no)?wrap:");
    const QString bare = text.trimmed().remove(wrapping).trimmed();
    QString words;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(bare)) {
        const char32_t character = match.hasCaptured(1) ? characterNamed(match.captured(1)) : U'\n';
        words += bare.sliced(done, match.capturedStart() - done) +
                 (character != 0 ? QString::fromUcs4(&character, 1) : match.captured());
        done = match.capturedEnd();
    }
    return words + bare.sliced(done);
}

QString toMermaidText(const QString& words) {
    static const QString special = "#;<>&%$`\"{}@\\";
    QStringList lines;
    for (const QString& line : words.split('\n')) {
        QString& escaped = lines.emplace_back();
        for (const QChar character : printable(line)) {
            // A colon could end "wrap:", or make a line with "style" look like CSS to Mermaid.
            escaped += special.contains(character) || character == u':'
                           ? '#' + QString::number(character.unicode()) + ';'
                           : QString(character);
        }
    }
    return lines.join("<br/>");
}

} // namespace lightcone
