#pragma once

#include <lightcone/causality/chain.h>

#include <chrono>

namespace lightcone {

/// When each event happened, where that is known.
using EventTimes = Table<EventId, std::optional<std::chrono::nanoseconds>>;

/// Times by which no event comes before one of its causes.
struct AlignedTimes {
    EventTimes times;
    std::size_t shiftedClocks = 0;
    std::size_t delayedEvents = 0;
};

/// `readings` come from each process's own clock, and lie from 0 to 2^62. If moving whole clocks forward lets every
/// message arrive after it left, each is moved by the least that does. An event that is still too early, or has no
/// reading, then takes the time of its latest cause.
AlignedTimes alignTimes(const CausalOrder& order, EventTimes readings);

/// The chain that ends at `target` and takes, at each event, the cause that came last; a message, on a tie. It starts
/// where no cause has a time. `localCauses` gives each event's cause on its own process, if any; if it is empty, that
/// is the event before.
Chain criticalPath(const CausalOrder& order, const EventTimes& times, EventId target,
                   const Table<EventId, EventId>& localCauses = {});

} // namespace lightcone
