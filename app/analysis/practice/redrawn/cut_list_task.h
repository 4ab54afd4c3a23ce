#pragma once

#include "analysis/practice/task.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

/// Six or seven events on two or three processes, with 8 to 12 consistent cuts.
Execution generateCutPuzzle(std::uint64_t seed, PuzzleSize size, const Trace& course);
/// "List the consistent cuts", if there are at most 20.
Tasks poseCutList(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
