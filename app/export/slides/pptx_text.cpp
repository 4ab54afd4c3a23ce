#include "export/slides/pptx_text.h"

#include "analysis/marks.h"
#include "base/strings.h"
#include "base/tr.h"
#include "language/language.h"

#include <QRegularExpression>

namespace lightcone::pptx {
namespace {

/// Users' words need not be in the program's language, and the tag picks the shapes of Chinese characters.
QString languageTagOf(const QString& words) {
    const auto isVietnamese = [](QChar letter) {
        return (letter >= u'Ạ' && letter <= u'ỹ') || QStringView(u"ĐđƠơƯư").contains(letter);
    };
    const QList<uint> points = words.toUcs4();
    if (std::ranges::any_of(points, [](char32_t point) { return QChar::script(point) == QChar::Script_Han; })) {
        return "zh-CN";
    }
    return std::ranges::any_of(words, isVietnamese) ? "vi-VN" : currentLanguageTag();
}

QString runXml(const QString& words, const QString& attributes, const QString& fillOfText) {
    // Office reads _x0041_ as "A", unless a run ends inside it.
    static const QRegularExpression insideEscape("(?<=_)(?=x[0-9A-Fa-f]{4}_)");
    const QString language = languageTagOf(words);
    QString xml;
    for (const QString& piece : words.split(insideEscape, Qt::SkipEmptyParts)) {
        xml += fill(R"(<a:r><a:rPr lang="%1"%2>%3</a:rPr><a:t>%4</a:t></a:r>)", language, attributes, fillOfText,
                    escaped(piece));
    }
    return xml;
}

} // namespace

qint64 emus(double pixels) {
    return std::llround(pixels * 9525);
}

int typeSize(double pixels) {
    return std::clamp(10 * qRound(pixels * 7.5), 100, 400'000);
}

QString escaped(const QString& words) {
    return printable(words).toHtmlEscaped();
}

QString currentLanguageTag() {
    return QString(currentLanguage().locale).replace(u'_', u'-');
}

QString colourXml(const QColor& colour) {
    const QString digits = colour.name().mid(1).toUpper();
    return colour.alpha() == 255 ? fill(R"(<a:srgbClr val="%1"/>)", digits)
                                 : fill(R"(<a:srgbClr val="%1"><a:alpha val="%2"/></a:srgbClr>)", digits,
                                        qRound(colour.alphaF() * 100'000));
}

QString fillXml(const QColor& colour) {
    return colour.isValid() ? fill("<a:solidFill>%1</a:solidFill>", colourXml(colour)) : "<a:noFill/>";
}

QString placeXml(const QRectF& rect, const QString& attributes) {
    return fill(R"(<a:xfrm%1><a:off x="%2" y="%3"/><a:ext cx="%4" cy="%5"/></a:xfrm>)", attributes, emus(rect.x()),
                emus(rect.y()), emus(rect.width()), emus(rect.height()));
}

QString labelRunXml(const Run& run, double size) {
    return runXml(run.words,
                  fill(R"( sz="%1" b="%2" noProof="1")", typeSize(size), run.weight == typeface::Weight::Bold ? 1 : 0),
                  fillXml(run.colour));
}

QString paragraphsXml(const QString& marked, double size) {
    const QString sized = size > 0 ? fill(R"( sz="%1")", typeSize(size)) : QString();
    QString xml;
    for (const QString& paragraph : marked.split(u'\n')) {
        xml += "<a:p>";
        for (const QString& stretch : paragraph.split(marks::closing)) {
            xml += runXml(stretch.section(marks::opening, 0, 0), sized, {});
            xml += runXml(marks::removed(stretch.section(marks::opening, 1)), sized + R"( b="1")",
                          R"(<a:solidFill><a:schemeClr val="accent1"/></a:solidFill>)");
        }
        xml += fill(R"(<a:endParaRPr lang="%1"%2/></a:p>)", currentLanguageTag(), sized);
    }
    return xml;
}

} // namespace lightcone::pptx
