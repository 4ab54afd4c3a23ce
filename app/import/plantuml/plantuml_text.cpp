#include "import/plantuml/plantuml_text.h"

#include "import/plantuml/replacing.h"

namespace lightcone {
namespace {

/// Of PlantUML's escapes, only this one is safe for every character in old versions too.
QString codePointOf(QChar character) {
    return "<U+" + QString::number(character.unicode(), 16).toUpper().rightJustified(4, '0') + '>';
}

/// Leaves escaped characters as code points, so that they are not taken for markup or for spare white space.
QString withoutMarkup(const QString& text) {
    static const QRegularExpression escape(R"(\\([nlrt\\])|~([-*/_"~\[\]<#=.|]))");
    static const QRegularExpression tag(
        R"(</?(?:[biusw]|color|size|font|back|su[bp]|plain|strike|del|em|strong|img|code)(?:[:\h][^<>\n]*+)?>|<[&$][\w-]++[^<>\n]*+>)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression link(R"(\[\[([^\[\]{\s]*+)(?:\{[^{}\n]*+\})?\h*+([^\[\]\n]*+)\]\])");
    static const QRegularExpression emphasis(R"((\*\*|""|__|--|~~|(?<!:)//)(.{1,1000}?)\1)");
    static const QRegularExpression heading(R"(^\h*+(?:=++\h*+|(?:-{4,}+|_{4,}+|\.{4,}+)$))",
                                            QRegularExpression::MultilineOption);
    QString words = replacing(text, escape, [](const QRegularExpressionMatch& match) {
        const QChar character = match.capturedView().back();
        if (character.isLetter()) {
            return QString(character == u't' ? '\t' : '\n');
        }
        return codePointOf(character);
    });
    words = replacing(words.remove(tag).remove(heading), link, [](const QRegularExpressionMatch& match) {
        return match.captured(match.capturedLength(2) > 0 ? 2 : 1);
    });
    for (int nested = 0; nested < 3; ++nested) {
        words = replacing(words, emphasis, [](const QRegularExpressionMatch& match) { return match.captured(2); });
    }
    return words;
}

QString withCodePointsDecoded(const QString& text) {
    static const QRegularExpression code(R"(<U\+([[:xdigit:]]{4,5})>|&#(\d{1,6});)");
    return replacing(text, code, [](const QRegularExpressionMatch& match) {
        const char32_t number =
            match.hasCaptured(1) ? match.captured(1).toUInt(nullptr, 16) : match.captured(2).toUInt();
        return QStringView(QChar::fromUcs4(QChar::isSurrogate(number) ? U'\uFFFD' : number)).toString();
    });
}

bool isMarkupAt(const QString& words, qsizetype index) {
    static constexpr QStringView anywhere = u"\\<&%$@\"~“”«»\uFEFF";
    static constexpr QStringView inPairs = u"*/_-[]{}.^=";
    const QChar character = words[index];
    const QChar before = index > 0 ? words[index - 1] : u'\n';
    const QChar after = index + 1 < words.size() ? words[index + 1] : u'\n';
    if (character == u' ') {
        return before == u'\n' || after == u'\n';
    }
    // Lists, headings, tables and rules are known by their first sign. A vector's bracket is none.
    const bool opensLine = before == u'\n' && !character.isLetterOrNumber() && !character.isSurrogate() &&
                           (character != u'[' || !after.isDigit());
    return opensLine || anywhere.contains(character) || (character == before && inPairs.contains(character)) ||
           (character == u'/' && (before == u'\'' || after == u'\'')) || character.isSpace() ||
           character.category() == QChar::Other_Control || character.category() == QChar::Other_PrivateUse;
}

} // namespace

QString fromPlantUmlText(const QString& text) {
    return withCodePointsDecoded(withoutMarkup(text).trimmed());
}

QString fromPlantUmlName(const QString& text) {
    return withCodePointsDecoded(withoutMarkup(text).simplified());
}

QString toPlantUmlText(const QString& words) {
    QString text;
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (words[index] == u'\n' && index > 0 && index + 1 < words.size() && words[index + 1] != u'\n') {
            text += "\\n";
        } else {
            text += isMarkupAt(words, index) ? codePointOf(words[index]) : words[index];
        }
    }
    return text;
}

QString toPlantUmlName(const QString& words) {
    return toPlantUmlText(words).replace("\\n", codePointOf(u'\n')).replace("  ", ' ' + codePointOf(u' '));
}

QString toPlantUmlWord(const QString& words) {
    return toPlantUmlName(words).replace(' ', codePointOf(u' '));
}

} // namespace lightcone
