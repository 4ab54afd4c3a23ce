#pragma once

#include <lightcone/protocol/search/ledger.h>

namespace lightcone::protocol::search {

/// A scenario with the processes, links, channels and flaws of `setting`, whose run does what the ledger says. Its
/// times are round, and chosen so that few messages and timers need a line of their own.
Scenario scenarioOf(const Ledger& ledger, const Scenario& setting);

} // namespace lightcone::protocol::search
