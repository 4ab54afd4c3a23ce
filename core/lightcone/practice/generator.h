#pragma once

#include <lightcone/causality/execution.h>

namespace lightcone {

class Dice;

struct PuzzleSize {
    static constexpr Range processRange{.min = 3, .max = 5};
    static constexpr Range eventRange{.min = 8, .max = 24};

    std::size_t processes = 3;
    std::size_t events = 10;
};

/// A trace worth solving: it has a concurrent pair that Lamport stamps put in order, and an order that only a chain
/// through a third process proves. It takes its rules, notation and logical clocks' settings from `course`.
/// Sizes outside their ranges are brought inside.
Execution generatePuzzle(std::uint64_t seed, PuzzleSize size, const Trace& course = {});
/// Any trace of exactly that size, on at least two processes, whose messages are all received on another process.
Execution randomExchanges(PuzzleSize size, const Trace& course, Dice& dice);
/// An author's own figure, fit to be asked about. It keeps its styles, but shows every name, since questions and
/// answers use them, and has no kept cut that could be taken for a question's.
Execution puzzleFrom(const Execution& figure);

} // namespace lightcone
