#pragma once

#include "analysis/practice/task.h"

namespace lightcone {

/// "Which events are concurrent with a?"
Tasks poseConcurrentSets(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
