#pragma once

#include <cstdint>
#include <functional>

namespace lightcone::lattice {

/// Counting cuts, counting orders and deciding a condition are all hard in general, so each has a limit.
struct Limits {
    /// A step is a visit to one cut. It counts for more where a cut has many entries, or a long number.
    std::uint64_t countingSteps = 20'000'000;
    /// Fewer, since the search for a path keeps every cut that it has visited.
    std::uint64_t searchSteps = 5'000'000;
    std::size_t countedEvents = 100'000;
    /// Events times the processes that are looked at together.
    std::size_t cells = 20'000'000;
    /// Asked now and then. Once it says no, the work ends as if past a limit.
    std::function<bool()> goesOn;
};

/// The steps that are left for one job.
class Effort {
public:
    Effort(std::uint64_t steps, const Limits& limits) : left_(steps), goesOn_(&limits.goesOn) {}

    /// The steps that one visit takes, with that many numbers to handle.
    static constexpr std::uint64_t stepsFor(std::size_t numbers) { return 1 + (numbers / 32); }

    void spend(std::uint64_t steps) {
        constexpr std::uint64_t betweenAsking = 1U << 14U;
        const bool asks = left_ / betweenAsking != (left_ - steps) / betweenAsking;
        isOver_ = isOver_ || steps > left_ || (asks && *goesOn_ && !(*goesOn_)());
        left_ = isOver_ ? 0 : left_ - steps;
    }
    [[nodiscard]] bool affords(std::uint64_t steps) const { return !isOver_ && steps <= left_; }
    [[nodiscard]] bool isOver() const { return isOver_; }

private:
    std::uint64_t left_;
    const std::function<bool()>* goesOn_;
    bool isOver_ = false;
};

} // namespace lightcone::lattice
