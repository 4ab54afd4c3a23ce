#pragma once

#include "diagram/layout/routes.h"

namespace lightcone {

/// A label that found no good place or an event that an arrow grazes, and the times before which more room might help.
struct Trouble {
    Millis early = 0;
    Millis late = 0;
    double cost = 0;
};

struct Outcome {
    std::vector<Trouble> troubles;
    std::size_t work = 0; ///< As `Obstacles` counts it.
};

/// Which labels are given a place clear of the arrows: all, or only what the author has pinned and added.
enum class Search : std::uint8_t { All, AuthorsOnly };

/// Places labels among the layout's events and arrows, which stay as they are. Its bounds grow to hold them.
Outcome placeLabels(Layout& layout, const Routes& routes, Search search);

} // namespace lightcone
