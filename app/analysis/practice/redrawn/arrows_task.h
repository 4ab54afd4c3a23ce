#pragma once

#include "analysis/practice/task.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

/// A puzzle whose stamps fix its arrows.
Execution generateArrowPuzzle(std::uint64_t seed, PuzzleSize size, const Trace& course);
/// "Rebuild the arrows from the stamps", only where no other arrows would give them.
Tasks poseArrows(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
