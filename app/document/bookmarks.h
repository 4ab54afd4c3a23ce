#pragma once

#include "diagram/draw/highlight.h"
#include "diagram/layout/filter.h"
#include "document/selection.h"

namespace lightcone {

/// What points into a trace without being part of it.
struct Bookmarks {
    Selection selection;
    Filter filter;
    std::optional<std::vector<EventId>> cutFrontier;

    /// Pointing at the same names in another reading of the text.
    [[nodiscard]] Bookmarks carried(const Analysis& from, const Analysis& to) &&;
};

Highlight highlightFor(const Analysis& analysis, const Selection& selection);

} // namespace lightcone
