#pragma once

#include "analysis/query/matches.h"

namespace lightcone {

/// Adds to `found` those of a few events that pass a test, and no others.
using BatchTest = std::function<void(std::span<const EventId> events, EventSet& found)>;

/// Those of `among` that pass. A long run is shared among threads, each with a test of its own from `makeTest`.
/// Throws `FaultError` if the test does, or is far too slow.
EventSet sweepEvents(const Trace& trace, const EventSet& among, const std::function<BatchTest()>& makeTest,
                     const StillWanted& isWanted);

} // namespace lightcone
