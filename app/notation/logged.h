#pragma once

#include "base/fault.h"

#include <lightcone/trace/trace.h>

namespace lightcone {

/// The event's clock as its log gave it, without the processes that have been removed since.
std::vector<Records::Entry> loggedClock(const Trace& trace, EventId event);
/// What the record's own host counted: its entry in the logged vector, or its Lamport stamp.
std::optional<Count> loggedCounter(const Trace& trace, EventId event);
/// The host's first record with that counter, if it has one.
EventId recordCounted(const Trace& trace, ProcessId host, Count counter);
/// {A:2, B:1}, or 2 for a Lamport stamp.
QString spellLoggedClock(const Trace& trace, EventId event);
/// A fault at the file and line of the event's record.
Fault faultAt(const Records& records, EventId event, Cause cause);

} // namespace lightcone
