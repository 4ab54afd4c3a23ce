#include "export/figure/pdf_text.h"

#include "export/figure/drawn_glyphs.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <map>

namespace lightcone {
namespace {

/// A PDF as Qt writes it: numbered objects, one table of where they are, and a trailer.
struct PdfObjects {
    QByteArray head;
    std::map<qsizetype, QByteArray> objects;
    QByteArray trailer;

    /// With no objects if it is laid out in any other way.
    static PdfObjects of(const QByteArray& pdf) {
        const qsizetype table = pdf.lastIndexOf("\nxref\n") + 1;
        const qsizetype trailer = pdf.indexOf("trailer", table);
        const qsizetype end = pdf.lastIndexOf("startxref");
        if (table == 0 || trailer < 0 || end < trailer) {
            return {};
        }
        constexpr qsizetype linesAbove = 2;
        const QByteArrayList lines = pdf.sliced(table, trailer - table).trimmed().split('\n');
        std::map<qsizetype, qsizetype> numbers{{table, 0}}; // By offset.
        for (qsizetype line = linesAbove; line < lines.size(); ++line) {
            if (lines[line].contains('n')) {
                numbers[lines[line].left(10).toLongLong()] = line - linesAbove;
            }
        }
        PdfObjects parts{.head = pdf.first(numbers.begin()->first), .trailer = pdf.sliced(trailer, end - trailer)};
        for (auto object = numbers.begin(); object->first < table; ++object) {
            parts.objects[object->second] = pdf.mid(object->first, std::next(object)->first - object->first);
        }
        return parts;
    }

    [[nodiscard]] QByteArray bytes() const {
        const qsizetype size = objects.rbegin()->first + 1;
        QByteArray pdf = head;
        QByteArray table = "xref\n0 " + QByteArray::number(size) + '\n';
        for (qsizetype number = 0; number < size; ++number) {
            const auto object = objects.find(number);
            if (object == objects.end()) {
                table += "0000000000 65535 f \n";
            } else {
                table += QByteArray::number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
                pdf += object->second;
            }
        }
        return pdf + table + trailer + "startxref\n" + QByteArray::number(pdf.size()) + "\n%%EOF\n";
    }
};

/// Qt's name for each glyph of an embedded font, which numbers them from 1 by first use. Null where it found none.
QString glyphNamesIn(const QByteArray& map) {
    static const QRegularExpression range(R"(<(\w{4})>\s*<(\w{4})>\s*(?:<(\w{4})>|\[([^\]]*)\]))");
    QString names;
    for (const QRegularExpressionMatch& match :
         range.globalMatch(QString::fromLatin1(map.mid(map.indexOf("beginbf"))))) {
        const int first = match.captured(1).toInt(nullptr, 16);
        const int last = match.captured(2).toInt(nullptr, 16);
        const QStringList listed = match.captured(4).remove('<').split('>');
        names.resize(std::max<qsizetype>(names.size(), last + 1), QChar());
        for (int code = first; code <= last; ++code) {
            names[code] = QChar(match.hasCaptured(3) ? match.captured(3).toInt(nullptr, 16) + code - first
                                                     : listed.value(code - first).trimmed().toInt(nullptr, 16));
        }
    }
    return names.mid(1);
}

/// The glyph that each name stands for in a font, or 0 if no such glyph was drawn.
QList<quint32> glyphsNamed(const QString& names, const DrawnGlyphs& drawn) {
    QList<quint32> glyphs;
    for (const QChar name : names) {
        const quint32 glyph = name.isNull() ? 0 : drawn.font.glyphIndexesForString(name).value(0);
        glyphs << (drawn.texts.contains(glyph) ? glyph : 0);
    }
    return glyphs;
}

/// How many names are not of this font's glyphs, and how many of its glyphs should have a name and lack one.
qsizetype misfitOf(const QString& names, const DrawnGlyphs& drawn) {
    const QList<quint32> glyphs = glyphsNamed(names, drawn);
    const QSet<quint32> named(glyphs.begin(), glyphs.end());
    return glyphs.count(0) - names.count(QChar()) + std::ranges::count_if(drawn.order, [&](quint32 glyph) {
               const QString text = drawn.texts.value(glyph);
               return !named.contains(glyph) && text.size() == 1 &&
                      drawn.font.glyphIndexesForString(text).value(0) == glyph;
           });
}

QStringList trueTextsOf(QString names, const DrawnGlyphs& drawn) {
    names.resize(std::max(names.size(), drawn.order.size()), QChar()); // Qt leaves out the nameless at the end.
    const QList<quint32> glyphs = glyphsNamed(names, drawn);
    // The glyphs with no name are told apart by their order.
    QList<quint32> nameless = drawn.order;
    nameless.removeIf([&](quint32 glyph) { return glyphs.contains(glyph); });
    const bool areAllKnown = nameless.size() == names.count(QChar());
    QStringList texts;
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (names[index].isNull()) {
            texts << (areAllKnown ? drawn.texts.value(nameless.takeFirst()) : QString());
        } else {
            texts << drawn.texts.value(glyphs[index], names[index]);
        }
    }
    return texts;
}

QByteArray unicodeMapOf(qsizetype number, const QStringList& texts) {
    const auto hex = [](qsizetype unit) { return QByteArray::number(unit, 16).rightJustified(4, '0').toUpper(); };
    QByteArrayList entries;
    for (qsizetype index = 0; index < texts.size(); ++index) {
        QByteArray units;
        for (const QChar unit : texts[index]) {
            units += hex(unit.unicode());
        }
        if (!units.isEmpty()) {
            entries << '<' + hex(index + 1) + "> <" + units + ">\n";
        }
    }
    QByteArray map = "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
                     "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n";
    constexpr qsizetype mostInABlock = 100;
    for (qsizetype first = 0; first < entries.size(); first += mostInABlock) {
        const QByteArrayList block = entries.mid(first, mostInABlock);
        map += QByteArray::number(block.size()) + " beginbfchar\n" + block.join() + "endbfchar\n";
    }
    map += "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend";
    return QByteArray::number(number) + " 0 obj\n<< /Length " + QByteArray::number(map.size()) + " >>\nstream\n" + map +
           "\nendstream\nendobj\n";
}

} // namespace

QByteArray withTrueText(const QByteArray& pdf, std::span<const Figure> pages) {
    static const QRegularExpression fontObject(R"(\A\d+ 0 obj\s*<<\s*/Type /Font\s[^>]*/ToUnicode (\d+) 0 R)");
    PdfObjects parts = PdfObjects::of(pdf);
    std::vector<DrawnGlyphs> fonts = glyphsDrawnIn(pages);
    for (const auto& [number, object] : parts.objects) {
        const auto map =
            parts.objects.find(fontObject.match(QString::fromLatin1(object.left(1000))).captured(1).toInt());
        if (map == parts.objects.end() || fonts.empty()) {
            continue;
        }
        const QString names = glyphNamesIn(map->second);
        // Embedded fonts are named differently on each system, so one is known by its glyphs, and then by its turn.
        const auto drawn =
            std::ranges::min_element(fonts, {}, [&](const DrawnGlyphs& font) { return misfitOf(names, font); });
        map->second = unicodeMapOf(map->first, trueTextsOf(names, *drawn));
        std::rotate(drawn, std::next(drawn), fonts.end());
    }
    return parts.objects.empty() ? pdf : parts.bytes();
}

} // namespace lightcone
