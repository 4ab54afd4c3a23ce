#pragma once

#include "diagram/layout/layout.h"

namespace lightcone {

/// In a diagram too large to search, the strip between two lanes' bands holds the labels of the messages that leave
/// through it.
struct Corridor {
    struct Request {
        Arrow arrow;
        Extent extent;
    };

    double from = 0; ///< Across.
    double to = 0;
    std::vector<Request> requests; ///< By where their arrows start.

    [[nodiscard]] double middle() const { return (from + to) / 2; }
    /// Puts each label beside its arrow, or failing that further along, clear of all the others.
    void placeLabels(std::vector<MessageLabel>& labels) const;
};

} // namespace lightcone
