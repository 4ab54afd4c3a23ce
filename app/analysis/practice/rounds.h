#pragma once

#include "analysis/practice/exercises.h"

namespace lightcone {

struct PosedTask {
    const ExerciseKind* kind = nullptr;
    Execution puzzle;
    std::shared_ptr<const Task> task;
};

/// The questions of one go at Practice.
using Round = std::vector<PosedTask>;

/// Where a round's traces come from.
struct RoundSource {
    Execution open; ///< Generated traces take its rules.
    bool isGenerated = true;
    std::uint64_t seed = 0;
    PuzzleSize size;

    [[nodiscard]] Execution puzzleFor(const ExerciseKind& kind) const;
};

/// All that one kind asks on one trace.
Round roundOn(const Execution& puzzle, const ExerciseKind& kind, std::uint64_t seed);
/// At most `each` questions of each kind. Generated ones have a trace each.
Round mixedRound(std::span<const ExerciseKind* const> kinds, std::size_t each, const RoundSource& source);

/// How a question went.
enum class TaskResult : std::uint8_t { Right, Hinted, Wrong };

/// For each kind, how the last finished round that had it went.
class Scorecard {
public:
    struct Row {
        const ExerciseKind* kind = nullptr;
        std::size_t asked = 0;
        std::size_t right = 0;  ///< At the first try.
        std::size_t hinted = 0; ///< At the second.
    };

    /// In the order of `exerciseKinds()`.
    [[nodiscard]] std::span<const Row> rows() const { return rows_; }
    /// The kinds with a question that was not right at the first try.
    [[nodiscard]] std::vector<const ExerciseKind*> missed() const;
    void set(const Row& row);
    /// There is a result for each question.
    void record(const Round& round, std::span<const TaskResult> results);

private:
    std::vector<Row> rows_;
};

} // namespace lightcone
