#pragma once

#include <lightcone/causality/execution.h>

#include <string>
#include <vector>

namespace lightcone::testing {

/// All that a sequence diagram holds of a trace.
std::string outlineOf(const Execution& execution);
/// Inside a property: with some of its names and labels made of those words.
Execution withWordsFrom(const std::vector<std::string>& samples, const Execution& execution);

} // namespace lightcone::testing
