#pragma once

#include "analysis/practice/task.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

/// A puzzle whose processes cannot be listed one after another.
Execution generateOrderPuzzle(std::uint64_t seed, PuzzleSize size, const Trace& course);
/// "Give an order in which the events could have happened."
Tasks poseOrder(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
