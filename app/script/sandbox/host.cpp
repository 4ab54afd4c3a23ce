#include "script/sandbox/host.h"

#include <ctime>

namespace lightcone::script {

#ifdef _WIN32

std::chrono::nanoseconds threadTime() {
    return std::chrono::milliseconds(std::clock());
}

PlainLocale::PlainLocale()
    : mode_(_configthreadlocale(_ENABLE_PER_THREAD_LOCALE)), previous_(std::setlocale(LC_ALL, nullptr)) {
    std::setlocale(LC_ALL, "C");
}

PlainLocale::~PlainLocale() {
    std::setlocale(LC_ALL, previous_.c_str());
    _configthreadlocale(mode_);
}

#else

namespace {

locale_t localeOfC() {
    static auto* const plain = newlocale(LC_ALL_MASK, "C", nullptr);
    return plain;
}

} // namespace

std::chrono::nanoseconds threadTime() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

PlainLocale::PlainLocale() : previous_(uselocale(localeOfC())) {}

PlainLocale::~PlainLocale() {
    uselocale(previous_);
}

#endif

} // namespace lightcone::script
