#pragma once

#include "base/fault.h"

#include <lightcone/protocol/enactment.h>

namespace lightcone {

/// Writes the scenario to `path`, and a user's script beside it. A different file of the script's name is never
/// replaced: the copy then takes another name, which the scenario states.
Fallible<void> saveCounterexample(const QString& path, const protocol::Script& script,
                                  const protocol::ProblemKind& problem, const protocol::Scenario& scenario);

} // namespace lightcone
