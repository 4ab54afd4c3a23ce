#pragma once

#include "base/fault.h"

#include <lightcone/protocol/enactment.h>

namespace lightcone {

/// Copies a user's script to where a scenario at `path` finds it, and returns it under the name that it has there. A
/// different file of its name is never replaced: the copy then takes another. Throws `FaultError`.
protocol::Script putScriptBeside(const QString& path, protocol::Script script);
/// Writes the scenario to `path`, and a user's script beside it.
Fallible<void> saveCounterexample(const QString& path, const protocol::Script& script,
                                  const protocol::ProblemKind& problem, const protocol::Scenario& scenario);

} // namespace lightcone
