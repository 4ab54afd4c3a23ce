#pragma once

#include "analysis/analysis.h"

#include <lightcone/causality/cones.h>
#include <lightcone/clocks/ordering.h>

#include <compare>

namespace lightcone {

enum class Score : std::uint8_t { Right, Wrong, Unknowable };

/// What one clock says of two events, and whether that is so.
struct Claim {
    Score score = Score::Unknowable;
    QString words;
    QString duration; ///< Between them, for a clock that measures one.
};

bool agrees(Ordering ordering, Relation relation);

/// By a clock that tells before, after and concurrent apart. It is judged by the arrows.
Claim claimOfPartialOrder(const Analysis& analysis, EventId a, EventId b, Ordering stamps, Relation relation);
/// By a clock that only promises causes a smaller stamp. It is judged by the arrows.
Claim claimOfTotalOrder(const Analysis& analysis, EventId a, EventId b, std::strong_ordering stamps, Relation relation);
/// By a clock that tells the time. It is judged by true time, and where that ties, by the arrows.
Claim claimOfTime(const Analysis& analysis, EventId a, EventId b, std::strong_ordering stamps, Relation relation);

} // namespace lightcone
