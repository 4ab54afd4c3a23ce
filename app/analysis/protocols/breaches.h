#pragma once

#include "base/fault.h"

#include <lightcone/protocol/enactment.h>

#include <QString>

/// A run's verdicts in words.
namespace lightcone {

/// One sentence that says why the property fails.
QString describe(const protocol::Breach& breach, const protocol::Scenario& scenario);
/// "holds", "broken" or "not judged".
QString stateOf(const protocol::PropertyVerdict& verdict);
/// Empty for a run that ended by itself.
QString describeEnding(const protocol::Enactment& enactment);
/// Set if the run stopped at a limit that its scenario did not ask for.
std::optional<Cause> limitReachedBy(const protocol::Enactment& enactment);

} // namespace lightcone
