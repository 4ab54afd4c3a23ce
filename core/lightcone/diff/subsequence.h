#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

/// What two runs have in common, and what only one of them has.
namespace lightcone::diff {

/// Stands for some words. Symbols count from 0, and are equal where their words are.
using Symbol = std::uint32_t;

/// A place in each of two sequences.
struct Match {
    std::uint32_t first = 0;
    std::uint32_t second = 0;
};

inline bool alwaysGoOn() {
    return true;
}

/// How hard to try.
struct Effort {
    /// Two sequences of up to this length always get an answer.
    std::size_t sureLength = 250'000;
    /// Longer ones get one if their symbols hardly repeat, or within these steps: about 20,000 differences.
    std::size_t steps = 200'000'000;
    /// Asked now and then. False gives up.
    std::function<bool()> goesOn = alwaysGoOn;
};

/// A longest common subsequence, in order, in linear memory. It takes all of a common start. Nothing if it gave up.
std::optional<std::vector<Match>> commonSubsequence(std::span<const Symbol> first, std::span<const Symbol> second,
                                                    const Effort& effort = {});

} // namespace lightcone::diff
