#pragma once

#include <chrono>
#include <memory>

namespace lightcone::os {

/// The processor time of this thread, which a busy or sleeping machine does not add to.
std::chrono::nanoseconds threadTime();

/// While it lives, this thread compares strings and writes numbers as C does, in whatever country it is.
using PlainLocale = std::unique_ptr<void, void (*)(void*)>;
[[nodiscard]] PlainLocale usePlainLocale();

} // namespace lightcone::os
