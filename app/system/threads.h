#pragma once

#include <chrono>

namespace lightcone::os {

/// The processor time of this thread, which a busy or sleeping machine does not add to.
std::chrono::nanoseconds threadTime();

/// While it lives, this thread compares strings and writes numbers as C does, in whatever country it is.
class PlainLocale {
public:
    PlainLocale();
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale();

private:
    void* previous_; ///< In the system's own terms.
};

} // namespace lightcone::os
