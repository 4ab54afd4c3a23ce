#pragma once

#include <lightcone/ask/races.h>
#include <lightcone/check/finding.h>

namespace lightcone::ask {

/// A finding at each of `effects` that has none of `causes` with its key in its past. An event is not in its own past,
/// and one that has no key shares it with none.
std::vector<check::Finding> findUnprepared(const Execution& execution, const VectorStamps& pasts,
                                           const EventSet& causes, const EventSet& effects, const Keys& keys,
                                           const std::stop_token& stop = {});

/// A finding at each event that races with one that is listed before it.
std::vector<check::Finding> findingsOf(const Races& races);

} // namespace lightcone::ask
