#include "analysis/comparing/label_pieces.h"

#include <lightcone/diff/outline.h>

#include <QRegularExpression>

namespace lightcone {
namespace {

struct LabelWords {
    QStringList words;
    std::vector<diff::Symbol> symbols;
};

LabelWords labelWordsOf(const QString& label, diff::Noise noise, diff::Lexicon& lexicon) {
    constexpr qsizetype longest = 2000;
    // Durations, dates and UUIDs stay whole, so that they are known as noise.
    static const QRegularExpression word(R"(\d[\d.]* [nuµm]?s\b|\p{Han}|[^\W\p{Han}]+(?:[-.:][^\W\p{Han}]+)*|\X)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    LabelWords cut;
    for (const QRegularExpressionMatch& match : word.globalMatch(label.left(longest))) {
        cut.words << match.captured();
        cut.symbols.push_back(lexicon.symbolOf(masked(match.captured().toStdString(), noise)));
    }
    return cut;
}

} // namespace

std::vector<LabelPiece> piecesAgainst(const QString& label, const QString& other, diff::Noise noise) {
    diff::Lexicon lexicon;
    const LabelWords own = labelWordsOf(label, noise, lexicon);
    const LabelWords theirs = labelWordsOf(other, noise, lexicon);
    std::vector<bool> isShared(own.symbols.size());
    for (const diff::Match match :
         diff::commonSubsequence(own.symbols, theirs.symbols).value_or(std::vector<diff::Match>())) {
        isShared[match.first] = true;
    }
    std::vector<LabelPiece> pieces;
    for (std::size_t index = 0; const QString& word : own.words) {
        const bool isChanged = !isShared[index];
        ++index;
        if (pieces.empty() || pieces.back().isChanged != isChanged) {
            pieces.push_back({.isChanged = isChanged});
        }
        pieces.back().words += word;
    }
    return pieces;
}

} // namespace lightcone
