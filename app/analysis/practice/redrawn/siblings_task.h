#pragma once

#include "analysis/practice/task.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

/// Writes on replicas, with a merge that keeps siblings and knows of a replaced write.
Execution generateWrites(std::uint64_t seed, PuzzleSize size, const Trace& course);
/// "Which writes stand after this merge?"
Tasks poseSiblings(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
