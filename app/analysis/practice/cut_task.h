#pragma once

#include "analysis/practice/task.h"

namespace lightcone {

/// "Is the dashed cut consistent?"
Tasks poseCuts(const Execution& execution, std::size_t count, std::uint64_t seed);

} // namespace lightcone
