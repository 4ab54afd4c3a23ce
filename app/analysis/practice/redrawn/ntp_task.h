#pragma once

#include "analysis/practice/task.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

/// One exchange, whose two ways take different times and whose offset is whole.
Execution generateExchange(std::uint64_t seed, PuzzleSize size, const Trace& course);
/// The offset and then the delay of each `ntp` operation.
Tasks poseNtp(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
