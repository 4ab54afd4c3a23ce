#include "script/sandbox/meter.h"

#include "script/script_faults.h"
#include "system/threads.h"

#include <algorithm>

namespace lightcone::script {
namespace {

constexpr std::uint64_t firstAudit = 1'000;
constexpr std::uint64_t auditInterval = 4'000;
/// Over ten times what a unit takes.
constexpr std::chrono::nanoseconds slowestUnit{150};
constexpr std::chrono::seconds largestOverdraft{2};

} // namespace

void Meter::start(std::uint64_t done) {
    work_ = done;
    nextAudit_ = std::min(done + firstAudit, mostWork + 1);
    bytesCounted_ = heap_->used();
    stringsCounted_ = heap_->stringsMade();
    isTimed_ = true;
    lastReading_.reset();
}

void Meter::spendInstructions(std::uint64_t count) {
    // Just when a table grows depends on Lua's hash seed, so memory is counted coarsely.
    constexpr std::size_t grain = 16 << 10;
    constexpr std::size_t bytesAnInstruction = 128;
    const std::size_t bytes = (heap_->used() - bytesCounted_) / grain * grain;
    bytesCounted_ += bytes;
    constexpr std::uint64_t unitsAString = 30; // It may have been a number, which is slow to write out.
    const std::uint64_t strings = heap_->stringsMade() - stringsCounted_;
    stringsCounted_ += strings;
    spend((strings * unitsAString) + (count * (1 + (heap_->longestStringMade() / bytesAnInstruction))) +
          (bytes / bytesAUnit));
}

void Meter::audit() {
    if (work_ > mostWork) {
        refuse(faults::ScriptTooSlow{});
    }
    nextAudit_ = std::min(work_ + auditInterval, mostWork + 1);
    if (!isTimed_) {
        return;
    }
    const Reading now{.time = os::threadTime(), .work = work_};
    const Reading last = lastReading_.value_or(now);
    lastReading_ = now;
    const auto allowed = slowestUnit * static_cast<std::int64_t>(now.work - last.work);
    overdraft_ = std::max(overdraft_ + (now.time - last.time) - allowed, {});
    if (overdraft_ > largestOverdraft) {
        overdraft_ = {};
        refuse(faults::ScriptTooSlow{});
    }
}

} // namespace lightcone::script
