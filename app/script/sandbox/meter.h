#pragma once

#include "script/sandbox/heap.h"

#include <chrono>
#include <optional>

namespace lightcone::script {

/// Counts the work of one call, in units of about one instruction, and refuses too much.
class Meter {
public:
    static constexpr std::uint64_t mostWork = 5'000'000;
    /// Copying or allocating this many bytes is one unit.
    static constexpr std::size_t bytesAUnit = 16;

    explicit Meter(const Heap& heap) : heap_(&heap) {}

    /// Starts a call, which has done that much already.
    void start(std::uint64_t done);
    /// It goes by the count alone from here on, as a call that is being traced must.
    void ignoreTime() { isTimed_ = false; }

    void spend(std::uint64_t units) {
        work_ += std::min(units, mostWork + 1);
        if (work_ >= nextAudit_) {
            audit();
        }
    }
    /// Also counts the memory that they took. They cost more if there is a long string for them to work on.
    void spendInstructions(std::uint64_t count);

    [[nodiscard]] std::uint64_t work() const { return work_; }

private:
    struct Reading {
        std::chrono::nanoseconds time;
        std::uint64_t work;
    };

    void audit();

    const Heap* heap_;
    std::uint64_t work_ = 0;
    std::uint64_t nextAudit_ = 0;
    std::size_t bytesCounted_ = 0;
    std::uint64_t stringsCounted_ = 0;
    bool isTimed_ = true;
    std::optional<Reading> lastReading_;
    /// Time that the count does not explain, over all calls: keys made to collide, say.
    std::chrono::nanoseconds overdraft_{};
};

} // namespace lightcone::script
