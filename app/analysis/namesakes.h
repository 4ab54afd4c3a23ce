#pragma once

#include "analysis/analysis.h"

namespace lightcone {

/// Two readings of a text share no ids, so what one holds is found in the other by name. None if it is not there.
EventId namesakeOf(EventId event, const Analysis& from, const Analysis& to);
ProcessId namesakeOf(ProcessId process, const Analysis& from, const Analysis& to);

/// Of every event at once.
Table<EventId, EventId> namesakes(const Analysis& from, const Analysis& to);

} // namespace lightcone
