#include "analysis/verdicts/scoreboard.h"

#include "base/tr.h"

namespace lightcone {

QString ScoreRow::heading() const {
    const QStringList scores{Tr::tr("✓ right"), Tr::tr("✗ wrong"), Tr::tr("? cannot tell")};
    return fill(Tr::tr("%1: %2"), clock->title(), scores[std::to_underlying(claim.score)]);
}

QString ScoreRow::detail() const {
    return paragraphOf(
        {claim.words, claim.duration.isEmpty() ? QString() : fill(Tr::tr("It measures %1."), claim.duration)});
}

std::vector<ScoreRow> scoreboard(const Analysis& analysis, EventId a, EventId b, const Clocks& clocks) {
    std::vector<ScoreRow> rows;
    if (a != b && !areBasic(clocks)) {
        const Relation relation = relate(analysis.order(), a, b);
        for (const ClockKind* clock : clocks) {
            if (Claim claim = clock->column(analysis).claim(a, b, relation); !claim.words.isEmpty()) {
                rows.push_back({.clock = clock, .claim = std::move(claim)});
            }
        }
    }
    return rows;
}

QStringList briefScores(const Analysis& analysis, EventId a, EventId b, const Clocks& clocks) {
    QStringList lines;
    for (const ScoreRow& row : scoreboard(analysis, a, b, clocks)) {
        lines << row.heading() + (row.claim.duration.isEmpty() ? "" : " (" + row.claim.duration + ')');
    }
    return lines;
}

} // namespace lightcone
