#pragma once

#include "import/log/log_builder.h"

namespace lightcone {

/// Draws the messages that the records name. If they name none, orders each host's records by their counters, adds
/// stand-ins for those that are missing, and draws the arrows that the clocks imply.
/// Takes the draft's trace, and adds to its warnings. Throws `FaultError`.
Execution inferArrows(LogDraft& draft);

} // namespace lightcone
