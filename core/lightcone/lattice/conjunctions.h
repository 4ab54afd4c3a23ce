#pragma once

#include <lightcone/lattice/condition.h>

/// A condition that only joins the processes' own parts by `and` is decided without visiting the cuts, in time that
/// grows with the events.
namespace lightcone::lattice {

/// The smallest cut where every part holds, if there is any.
std::optional<std::vector<std::uint32_t>> leastCutWhere(const Lattice& lattice, const Condition::Conjuncts& parts);
/// For `orderThrough`, the milestones of an order in which some part is false at every cut, if there is any.
std::optional<std::vector<EventId>> relayAvoiding(const Lattice& lattice, const Condition::Conjuncts& parts);

} // namespace lightcone::lattice
