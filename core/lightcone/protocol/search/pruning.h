#pragma once

#include <lightcone/protocol/search/allowance.h>

namespace lightcone::protocol::search {

/// Takes out each line that the counterexample can do without, as long as its run stays short and within the bounds.
/// If this is interrupted, it is a counterexample still.
void prune(Counterexample& example, Protocol& protocol, const Bounds& bounds, Allowance& allowance);

/// How the run breaks that property, if it does.
std::optional<Breach> breachIn(const Run& run, std::string_view property);

} // namespace lightcone::protocol::search
