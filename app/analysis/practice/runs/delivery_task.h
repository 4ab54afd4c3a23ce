#pragma once

#include "analysis/practice/task.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

/// Causal multicast for an odd seed and FIFO for an even one, with two messages or more held back.
Execution generateMulticasts(std::uint64_t seed, PuzzleSize size, const Trace& course);
/// On a run of a protocol that promises causal or FIFO order, but not total order.
Tasks poseDeliveries(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
