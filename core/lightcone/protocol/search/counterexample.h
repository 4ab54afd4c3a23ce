#pragma once

#include <lightcone/protocol/search/model.h>

namespace lightcone::protocol::search {

/// Shortens a failure that was found with those reactions, and states it as a scenario. It takes a few seconds at most,
/// even if the search's own time is up. Nothing if the schedule is too long for `simulate` to follow to its breach.
std::optional<Counterexample> counterexampleOf(Failure failure, const Scenario& scenario, Reactions& reactions,
                                               const Bounds& bounds);

} // namespace lightcone::protocol::search
