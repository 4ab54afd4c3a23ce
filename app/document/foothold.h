#pragma once

#include "analysis/analysis.h"

namespace lightcone {

/// Where a walkthrough stands in one trace.
struct Foothold {
    std::size_t position = 0;
    std::vector<EventId> early; ///< Shown before their turn, in the order of the timeline.

    /// In an edit of that trace: at the same remark on the same event, or else at the last event left before it.
    /// What was in sight stays so, and what the edit drew comes into sight.
    [[nodiscard]] Foothold carried(const Analysis& from, const Analysis& to, bool sharesIds) const;
};

} // namespace lightcone
