#pragma once

#include "analysis/practice/task.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

/// Skewed clocks, under which a counter reaches 2 and a wall clock catches up.
Execution generateSkewedPuzzle(std::uint64_t seed, PuzzleSize size, const Trace& course);
/// "What is the HLC stamp of a?", in playing order, if any counter leaves 0.
Tasks poseHybridStamps(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
