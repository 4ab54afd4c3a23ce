#pragma once

#include "analysis/practice/task.h"

namespace lightcone {

/// "What is the Lamport stamp of a?", in playing order.
Tasks poseLamportStamps(const Execution& execution, std::size_t count, std::uint64_t seed);
/// "What is the vector stamp of a?", in playing order.
Tasks poseVectorStamps(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
