#include "export/text/plantuml_slants.h"

#include <algorithm>
#include <cmath>

namespace lightcone {
namespace {

// In pixels, as PlantUML 1.2026.5 draws them. A line is 15 to 18 high, by the font.
constexpr double textLineHeight = 16.8;
constexpr double noteMargins = 18;
constexpr double arrowMargins = 14;
constexpr double groupMargin = 14;

double heightOfRow(const SequenceRow& row, const SequenceText& text) {
    const auto heightOf = [](const QString& words) {
        return words.isEmpty() ? 0 : textLineHeight * static_cast<double>(words.count('\n') + 1);
    };
    if (row.message) {
        const SequenceText::Arrow arrow = text.arrowOf(row);
        constexpr double loopHeight = 13;
        return arrowMargins + heightOf(arrow.words) + (arrow.from == arrow.to ? loopHeight : 0);
    }
    const SequenceText::Note note = text.noteOf(row.event);
    return noteMargins + heightOf(note.words) + heightOf(note.derived);
}

bool wantsSlant(const SequenceRow& row, const SequenceText& text) {
    if (!row.crosses || !row.receiver) {
        return false;
    }
    const SequenceText::Arrow arrow = text.arrowOf(row);
    return arrow.from != arrow.to;
}

} // namespace

std::vector<SlantedRow> slantsOf(std::span<const SequenceRow> rows, const SequenceText& text) {
    struct Flight {
        std::size_t row;
        double start;
    };
    std::vector<SlantedRow> slants(rows.size());
    std::vector<Flight> open;
    double depth = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const SequenceRow& row = rows[index];
        SlantedRow& slanted = slants[index];
        for (const Flight& flight : open) {
            if (!row.message && rows[flight.row].receiver == row.event) {
                slants[flight.row].slant = static_cast<int>(std::lround(depth + landingGap - flight.start));
                slanted.isLanding = true;
            }
        }
        depth += slanted.isLanding ? landingGap : 0;
        // PlantUML leaves a void below the group of an arrow that points left, which no other arrow should have to
        // span.
        if (std::ranges::all_of(open, [&](const Flight& flight) { return slants[flight.row].slant > 0; })) {
            slanted.groupsEnded = static_cast<int>(open.size());
            open.clear();
        }
        depth += open.empty() ? 0 : heightOfRow(row, text);
        if (wantsSlant(row, text)) {
            slanted.isTooDeep = open.size() == mostSlantsAtOnce;
            if (!slanted.isTooDeep) {
                open.push_back({.row = index, .start = depth});
                depth += groupMargin;
            }
        }
    }
    return slants;
}

} // namespace lightcone
