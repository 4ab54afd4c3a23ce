#pragma once

#include <lightcone/causality/execution.h>

#include <vector>

namespace lightcone {

/// An event's note, or one of the arrows that it sends.
struct SequenceRow {
    EventId event;
    MessageId message;
    EventId receiver;
    bool crosses = false; ///< It stands too high for its receiver.
};

/// From the top down. An arrow is level, so it has its place only when its send and its receive are both next on their
/// lanes. Where no arrow has, the earliest goes below its send all the same, and crosses.
std::vector<SequenceRow> sequenceRowsOf(const Execution& execution);

} // namespace lightcone
