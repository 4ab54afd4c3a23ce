#include "import/mermaid/mermaid_text.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <optional>
#include <string_view>

namespace lightcone {
namespace {

/// All of HTML 4's names, and the later ones that diagrams use. The library that knows them all needs a display.
const QHash<QString, char32_t>& namedCharacters() {
    static const QHash<QString, char32_t> characters = [] {
        const QStringList names =
            QString(
                "quot amp lt gt nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
                "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave "
                "Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH "
                "Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig "
                "agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml "
                "eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml "
                "OElig oelig Scaron scaron Yuml fnof circ tilde Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota "
                "Kappa Lambda Mu Nu Xi Omicron Pi Rho Sigma Tau Upsilon Phi Chi Psi Omega alpha beta gamma delta "
                "epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau upsilon phi chi "
                "psi omega thetasym upsih piv ensp emsp thinsp zwnj zwj lrm rlm ndash mdash lsquo rsquo sbquo ldquo "
                "rdquo bdquo dagger Dagger bull hellip permil prime Prime lsaquo rsaquo oline frasl euro image weierp "
                "real trade alefsym larr uarr rarr darr harr crarr lArr uArr rArr dArr hArr forall part exist empty "
                "nabla isin notin ni prod sum minus lowast radic prop infin ang and or cap cup int there4 sim cong "
                "asymp ne equiv le ge sub sup nsub sube supe oplus otimes perp sdot lceil rceil lfloor rfloor lang "
                "rang loz spades clubs hearts diams apos semi num colon percnt comma period excl quest dollar commat "
                "lpar rpar lbrack rbrack lsqb rsqb lbrace rbrace lcub rcub sol bsol vert plus equals ast lowbar grave "
                "check cross star starf phone approx leq geq rightarrow leftarrow")
                .split(' ');
        const std::u32string_view signs =
            U"\"&<>\u00A0¡¢£¤¥¦§¨©ª«¬\u00AD®¯°±²³´µ¶·¸¹º»¼½¾¿ÀÁÂÃÄÅÆÇ"
            U"ÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòó"
            U"ôõö÷øùúûüýþÿŒœŠšŸƒˆ˜ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"
            U"αβγδεζηθικλμνξοπρςστυφχψωϑϒϖ\u2002\u2003\u2009\u200C\u200D\u200E\u200F–—‘’‚“”„†"
            U"‡•…‰′″‹›‾⁄€ℑ℘ℜ™ℵ←↑→↓↔↵⇐⇑⇒⇓⇔∀∂∃∅∇∈∉∋∏∑−∗√∝∞∠∧"
            U"∨∩∪∫∴∼≅≈≠≡≤≥⊂⊃⊄⊆⊇⊕⊗⊥⋅⌈⌉⌊⌋⟨⟩◊♠♣♥♦';#:%,.!?$@("
            U")[][]{}{}/\\|+=*_`✓✗☆★☎≈≤≥→←";
        QHash<QString, char32_t> table;
        for (qsizetype index = 0; index < names.size(); ++index) {
            table.insert(names[index], signs.at(index));
        }
        return table;
    }();
    return characters;
}

/// HTML reads the numbers of these control characters as Windows-1252.
constexpr char32_t firstRemapped = 0x80;
constexpr std::u32string_view remapped = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

bool isRemapped(char32_t number) {
    return number >= firstRemapped && number < firstRemapped + remapped.size();
}

std::optional<char32_t> characterNamed(const QString& name) {
    bool isNumber = false;
    const char32_t number = name.toUInt(&isNumber);
    if (!isNumber) {
        return namedCharacters().contains(name) ? std::optional(namedCharacters().value(name)) : std::nullopt;
    }
    if (number > QChar::LastValidCodePoint || QChar::isSurrogate(number)) {
        return U'\uFFFD';
    }
    return isRemapped(number) ? remapped[number - firstRemapped] : number;
}

QStringView withoutSpaces(QStringView text) {
    while (!text.isEmpty() && isMermaidSpace(text.front())) {
        text = text.sliced(1);
    }
    while (!text.isEmpty() && isMermaidSpace(text.back())) {
        text.chop(1);
    }
    return text;
}

QString escapedForMermaid(const QString& words, QStringView lineBreak) {
    // A colon could end "wrap:", or make a line with "style" look like CSS. Mermaid spells escapes with ﬂ and ¶ inside.
    static constexpr QStringView special = u"#;<>&%$`\"{}@\\:ﬂ¶";
    QString text;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QChar character = words[index];
        const bool isInnerSpace = character == u' ' && index > 0 && index + 1 < words.size();
        if (character == u'\n') {
            text += lineBreak;
        } else if (special.contains(character) || character < u' ' || (isMermaidSpace(character) && !isInnerSpace)) {
            text += '#' + QString::number(character.unicode()) + ';';
        } else {
            text += character;
        }
    }
    return text;
}

QString unquotedYaml(const QString& scalar) {
    static const QRegularExpression comment(R"(\h#(?!\w+;).*)");
    if (scalar.size() > 1 && scalar.startsWith('"')) {
        const QJsonArray json = QJsonDocument::fromJson('[' + scalar.toUtf8() + ']').array();
        return json.isEmpty() ? scalar.sliced(1).chopped(1) : json.first().toString();
    }
    if (scalar.size() > 1 && scalar.startsWith('\'')) {
        return scalar.sliced(1).chopped(1).replace("''", "'");
    }
    return QString(scalar).remove(comment).trimmed();
}

} // namespace

bool isMermaidSpace(QChar character) {
    return (character.isSpace() && character != u'\x85') || character == QChar::ByteOrderMark;
}

QString fromMermaidText(const QString& text) {
    static const QRegularExpression escape(R"(#(\w+);|<br\s*/?>)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression wrapping("^:?(no)?wrap:");
    const QString bare = withoutSpaces(withoutSpaces(text).toString().remove(wrapping)).toString();
    QString words;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(bare)) {
        const std::optional<char32_t> character = match.hasCaptured(1) ? characterNamed(match.captured(1)) : U'\n';
        words += bare.sliced(done, match.capturedStart() - done);
        words += character ? QStringView(QChar::fromUcs4(*character)).toString() : match.captured();
        done = match.capturedEnd();
    }
    return words + bare.sliced(done);
}

QString fromMermaidName(const QString& text) {
    static const QRegularExpression gap(R"((?:\s|<br\s*/?>)+)", QRegularExpression::CaseInsensitiveOption);
    return fromMermaidText(QString(text).replace(gap, " "));
}

QString toMermaidText(const QString& words) {
    return escapedForMermaid(words, u"<br/>");
}

QString toMermaidName(const QString& words) {
    return escapedForMermaid(words, u"#10;").replace("  ", " #32;");
}

QString toMermaidWord(const QString& words) {
    return toMermaidName(words).replace(' ', "#32;");
}

QString yamlValue(const QString& yaml, const QString& key) {
    static const QString pair = R"re(["']?([\w-]++)["']?\h*+:\h*+("(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'|)re";
    static const QRegularExpression inLine(R"((?:^|,)(\h*+))" + pair + "[^,]*+)");
    static const QRegularExpression inBlock(R"(^([\h>]*+))" + pair + ".*+)", QRegularExpression::MultilineOption);
    const bool isBlock = yaml.contains('\n');
    qsizetype outermost = yaml.size();
    for (const QRegularExpressionMatch& match : (isBlock ? inBlock : inLine).globalMatch(yaml)) {
        outermost = std::min(outermost, match.capturedLength(1));
        if (match.captured(2) == key && (!isBlock || match.capturedLength(1) == outermost)) {
            return unquotedYaml(match.captured(3));
        }
    }
    return {};
}

} // namespace lightcone
