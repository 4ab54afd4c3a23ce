#pragma once

#include "import/log/log_builder.h"

namespace lightcone {

/// Puts each host's records in the order of their counters, with stand-ins in the gaps. A gap is split only where some
/// clock cites it, so its size costs nothing. Afterwards the draft's `counters` also give where each stand-in ends.
void arrangeHosts(LogDraft& draft);
/// As people count: node2 before node10.
void sortHosts(Trace& trace);

} // namespace lightcone
