#pragma once

#include <rapidcheck.h>

#include <functional>

namespace lightcone::testing {

/// Tries a law on seeded random cases. Set RC_PARAMS to try other seeds or more cases.
bool holds(const std::function<void()>& law, int cases = 100);

} // namespace lightcone::testing
