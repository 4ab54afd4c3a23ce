#pragma once

#include "analysis/practice/task.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

/// A puzzle that no other kind gets for the seed.
Execution generateStampedPuzzle(std::uint64_t seed, PuzzleSize size, const Trace& course);
/// "Which stamp is wrong?" There is one task at most, since two figures could be compared.
Tasks poseWrongStamp(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
