#pragma once

#include "analysis/analysis.h"

namespace lightcone {

/// Bars that share a stretch of a line lie one within another, so that each one's ends can be seen.
struct BarTiers {
    struct Entry {
        EventId event;
        const Bar* bar = nullptr;
        std::size_t tier = 0; ///< From 0 for the outermost. No two of one tier overlap.
    };

    explicit BarTiers(const Analysis& analysis);

    [[nodiscard]] double halfThickness(std::size_t lane, std::size_t tier) const;

    std::vector<Entry> entries;       ///< The outermost first.
    std::vector<std::size_t> deepest; ///< Each lane's last tier.
};

} // namespace lightcone
