#include "system/threads.h"

#include <clocale>
#include <ctime>

#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace lightcone::os {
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

PlainLocale usePlainLocale() {
    return {uselocale(localeOfC()), [](void* previous) { uselocale(static_cast<locale_t>(previous)); }};
}

} // namespace lightcone::os
