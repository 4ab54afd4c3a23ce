#pragma once

#include "analysis/practice/task.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

/// Ricart-Agrawala, with a tie between stamps and a request that enters before an earlier one.
Execution generateRequests(std::uint64_t seed, PuzzleSize size, const Trace& course);
/// On a run in which requests enter in the order of their stamps.
Tasks poseEntries(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
