#pragma once

#include "analysis/teaching/steps.h"

#include <set>

namespace lightcone {

/// The events that are being talked about. A message counts as the events at its ends.
using Mentions = std::set<EventId>;

/// The step's event with what its stamps are worked out from, and all that has happened and that the words name.
Mentions mentionsOf(const Analysis& analysis, const Step& step, const Narration& said, const Clocks& clocks);

} // namespace lightcone
