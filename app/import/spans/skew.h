#pragma once

#include "import/spans/span_faults.h"

namespace lightcone::spans {

/// What the messages prove about two instances' clocks, since none can arrive before it left.
struct Skew {
    EventId sender; ///< Of the message that proves the most.
    EventId receiver;
    faults::ClockBehind facts;
};

/// One for each instance and each other whose messages seem to reach it before they left.
std::vector<Skew> findSkews(const Trace& trace, const RecordedTimes& times);

} // namespace lightcone::spans
