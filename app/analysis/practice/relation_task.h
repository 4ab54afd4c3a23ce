#pragma once

#include "analysis/practice/task.h"

namespace lightcone {

/// "Is a before, after or concurrent with b?"
Tasks poseRelations(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
