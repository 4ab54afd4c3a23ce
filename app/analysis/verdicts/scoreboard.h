#pragma once

#include "analysis/clocks/clock_column.h"

namespace lightcone {

struct ScoreRow {
    const ClockKind* clock = nullptr;
    Claim claim;

    /// Such as "Wall clock: ✗ wrong".
    [[nodiscard]] QString heading() const;
    [[nodiscard]] QString detail() const;
};

/// A row for each clock. Empty while only the default ones are shown, which the verdict itself explains.
std::vector<ScoreRow> scoreboard(const Analysis& analysis, EventId a, EventId b, const Clocks& clocks);
/// The same, short enough for a narration.
QStringList briefScores(const Analysis& analysis, EventId a, EventId b, const Clocks& clocks);

} // namespace lightcone
