#pragma once

#include "import/log/log_builder.h"

#include <lightcone/causality/execution.h>

namespace lightcone {

bool haveSameClock(const Records& records, EventId a, EventId b);
/// Some record repeats its host's counter with another clock than the one before it, as a receive that does not tick.
bool someRepeatHasNews(const LogDraft& draft);
/// If the records that do not tick are exactly the receives, that is a course's rule and no fault: returns the
/// execution under that rule, and puts one warning in place of theirs. Otherwise returns it as it is.
Execution explainRepeats(const Execution& execution, Warnings& warnings);

} // namespace lightcone
