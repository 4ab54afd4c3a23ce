#pragma once

#include <lightcone/lattice/condition.h>
#include <lightcone/lattice/effort.h>

namespace lightcone::lattice {

/// Whether a condition held in a run whose order of concurrent events nobody knows. None means past the limits.
struct Detection {
    /// It holds at some consistent cut.
    std::optional<bool> possibly;
    /// Every linearisation passes a cut where it holds.
    std::optional<bool> definitely;
    std::optional<Cut> witness;                   ///< Set if it possibly held.
    std::optional<std::vector<EventId>> avoiding; ///< Set if it did not definitely hold: an order of all events.
};

/// The condition is on that execution's lanes. Only the cuts of the lanes that it names are visited.
Detection detect(const Execution& execution, const Condition& condition, const Limits& limits = {});

} // namespace lightcone::lattice
