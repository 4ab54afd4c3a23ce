#pragma once

#include "import/log/log_builder.h"

namespace lightcone {

/// For a draft whose clocks form a loop, after `arrangeHosts`. Takes its trace without the stand-ins, draws the arrows
/// that the clocks show once the slip is allowed for, and puts one warning in place of those that the slip caused.
Trace drawAroundLoops(LogDraft& draft);

} // namespace lightcone
