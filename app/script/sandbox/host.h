#pragma once

#include <chrono>
#include <clocale>
#include <string>

#ifdef __APPLE__
#include <xlocale.h>
#endif

/// What the sandbox needs of the operating system.
namespace lightcone::script {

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
#ifdef _WIN32
    int mode_;
    std::string previous_;
#else
    locale_t previous_;
#endif
};

} // namespace lightcone::script
