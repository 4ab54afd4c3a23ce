#include "export/figure/drawn_glyphs.h"

#include <QGlyphRun>
#include <QSet>
#include <QTextBoundaryFinder>
#include <QTextLayout>

#include <algorithm>
#include <array>

namespace lightcone {
namespace {

/// A PDF holds one text for a glyph. Of several that were drawn with it, the ordinary one is what people search for.
int ordinariness(const QString& text) {
    if (text.isEmpty()) {
        return -1;
    }
    return (text == text.normalized(QString::NormalizationForm_KC) ? 2 : 0) + (text.front().isSymbol() ? 0 : 1);
}

/// Characters that are shaped together, as a letter with its marks or a ligature is.
struct GlyphCluster {
    QString text;
    QList<QGlyphRun> runs;
};

bool areSameGlyphs(const QGlyphRun& one, const QGlyphRun& other) {
    return one.glyphIndexes() == other.glyphIndexes() && one.positions() == other.positions();
}

std::vector<GlyphCluster> clustersOf(const QString& word, typeface::Weight weight) {
    QTextLayout layout(word, typeface::font(weight));
    layout.setCacheEnabled(true);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    std::vector<GlyphCluster> clusters;
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, word);
    for (qsizetype from = 0, to = graphemes.toNextBoundary(); to > 0;
         from = std::exchange(to, graphemes.toNextBoundary())) {
        const QList<QGlyphRun> runs = layout.glyphRuns(static_cast<int>(from), static_cast<int>(to - from));
        if (clusters.empty() || !std::ranges::equal(clusters.back().runs, runs, areSameGlyphs)) {
            clusters.push_back({.runs = runs});
        }
        clusters.back().text += word.sliced(from, to - from);
    }
    return clusters;
}

class GlyphCollector {
public:
    void add(const Run& run) {
        // Nothing is shaped across a space, and most words come again.
        QSet<QString>& seen = seen_.at(std::to_underlying(run.weight));
        for (qsizetype start = 0; start < run.words.size();) {
            const qsizetype space = run.words.indexOf(u' ', start);
            const QString word = run.words.mid(start, space < 0 ? -1 : space + 1 - start);
            start += word.size();
            if (seen.contains(word)) {
                continue;
            }
            seen.insert(word);
            for (const GlyphCluster& cluster : clustersOf(word, run.weight)) {
                add(cluster);
            }
        }
    }

    std::vector<DrawnGlyphs> fonts() && { return std::move(fonts_); }

private:
    /// A glyph takes the character that it is the font's own shape for. The first other glyph takes what is left.
    void add(const GlyphCluster& cluster) {
        QStringList left;
        for (const char32_t character : cluster.text.toUcs4()) {
            left << QStringView(QChar::fromUcs4(character)).toString();
        }
        std::vector<std::tuple<QRawFont, quint32, QString>> glyphs;
        for (const QGlyphRun& run : cluster.runs) {
            const QRawFont font = run.rawFont();
            for (const quint32 glyph : run.glyphIndexes()) {
                const auto own = std::ranges::find_if(left, [&](const QString& character) {
                    return font.glyphIndexesForString(character).value(0) == glyph;
                });
                glyphs.emplace_back(font, glyph, own == left.end() ? QString() : left.takeAt(own - left.begin()));
            }
        }
        for (auto& [font, glyph, text] : glyphs) {
            record(font, glyph, text.isEmpty() ? std::exchange(left, {}).join(QString()) : text);
        }
    }

    void record(const QRawFont& font, quint32 glyph, const QString& text) {
        if (glyph == 0) { // The box for whatever no font has.
            return;
        }
        const auto known = std::ranges::find_if(fonts_, [&](const DrawnGlyphs& drawn) {
            return drawn.font.familyName() == font.familyName() && drawn.font.styleName() == font.styleName();
        });
        DrawnGlyphs& drawn = known != fonts_.end() ? *known : fonts_.emplace_back(DrawnGlyphs{.font = font});
        if (!drawn.texts.contains(glyph)) {
            drawn.order << glyph;
        }
        if (QString& kept = drawn.texts[glyph]; ordinariness(text) > ordinariness(kept)) {
            kept = text;
        }
    }

    std::array<QSet<QString>, 2> seen_;
    std::vector<DrawnGlyphs> fonts_;
};

} // namespace

std::vector<DrawnGlyphs> glyphsDrawnIn(std::span<const Figure> pages) {
    GlyphCollector collector;
    for (const Figure& page : pages) {
        for (const Item& item : page.scene.items) {
            const auto* words = std::get_if<Words>(&item);
            for (const Run& run : words != nullptr ? std::span(words->runs) : std::span<const Run>()) {
                collector.add(run);
            }
        }
    }
    return std::move(collector).fonts();
}

} // namespace lightcone
