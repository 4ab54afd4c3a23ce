#pragma once

#include <lightcone/causality/execution.h>
#include <lightcone/lattice/effort.h>
#include <lightcone/lattice/natural.h>

#include <optional>

namespace lightcone::lattice {

struct Census {
    enum class Limit : std::uint8_t { None, Events, Cells, Steps };

    /// The consistent ones, with the empty and the full one.
    std::optional<Natural> cuts;
    /// These take more work, so they may be unknown where the cuts are known.
    std::optional<Natural> linearisations;
    Limit passed = Limit::None; ///< Why either is unknown.
};

/// Exact. Groups of processes that exchange no messages are counted apart, so their cuts cost a sum, not a product.
Census censusOf(const Execution& execution, const Limits& limits = {});

} // namespace lightcone::lattice
