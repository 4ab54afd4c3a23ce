#pragma once

#include "analysis/practice/task.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

/// Chandy-Lamport, with a transfer caught in a channel and another that reaches its process in time to be recorded.
Execution generateSnapshot(std::uint64_t seed, PuzzleSize size, const Trace& course);
/// On a run with one snapshot: what each process records, and each channel that carries a transfer.
Tasks poseRecords(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
