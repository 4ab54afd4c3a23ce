#include "system/threads.h"

#include <bit>
#include <cstdint>
#include <windows.h>

namespace lightcone::os {

std::chrono::nanoseconds threadTime() {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    FILETIME created{};
    FILETIME ended{};
    FILETIME inKernel{};
    FILETIME inProgram{};
    GetThreadTimes(GetCurrentThread(), &created, &ended, &inKernel, &inProgram);
    return Ticks(std::bit_cast<std::int64_t>(inKernel) + std::bit_cast<std::int64_t>(inProgram));
}

// Qt adopts the user's locale for the C library only on Unix, so here it is plain from start to end.
PlainLocale usePlainLocale() {
    return {nullptr, nullptr};
}

// g++ 12 for MinGW frees a thread's `thread_local` objects before it destroys them, which crashes the thread and hangs
// the program's exit. This takes the place of the call that asks for the destruction. Qt has only caches to lose by it.
extern "C" int forgoDestruction(void (*destroy)(void*), void* object, void* module) asm("__cxa_thread_atexit");
extern "C" int forgoDestruction(void (* /*destroy*/)(void*), void* /*object*/, void* /*module*/) {
    return 0;
}

} // namespace lightcone::os
