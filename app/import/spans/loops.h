#pragma once

#include <lightcone/trace/trace.h>

namespace lightcone::spans {

/// A message that the spans imply.
struct Hop {
    EventId from;
    EventId to;
    bool isAnswer = false;
};

/// Takes out and returns hops until the rest form no loop with the trace's lines. An answer goes before a call, since
/// it was inferred and not recorded. On each line, the events' ids must rise.
std::vector<Hop> breakLoops(const Trace& trace, std::vector<Hop>& hops);

} // namespace lightcone::spans
