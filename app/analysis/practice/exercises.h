#pragma once

#include "analysis/practice/task.h"
#include "base/tr.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

enum class AnswerForm : std::uint8_t { Typed, Chosen, Picked };

/// One row of the table of exercises, which the practice window and the worksheets both read.
struct ExerciseKind {
    std::string_view key; ///< For the settings, which remember the exercise.
    Phrase title = nullptr;
    /// At most `count`, all different, and the same for the same seed.
    Tasks (*pose)(const Execution& execution, std::size_t count, std::uint64_t seed) = nullptr;
    Execution (*generate)(std::uint64_t seed, PuzzleSize size, const Trace& course) = generatePuzzle;
    /// That of the runs which it asks about. They have one size, and a worksheet to themselves.
    std::string_view problem;
    AnswerForm form = AnswerForm::Typed;
    std::string_view clock;   ///< The key of the one that is shown beside the question, if any.
    std::size_t perRound = 6; ///< The most tasks in the practice window.
    std::size_t perSheet = 0; ///< And on a worksheet.
    bool isTabulated = false; ///< On paper its answers go into the table of stamps.
};

std::span<const ExerciseKind> exerciseKinds();
/// Those that have a problem.
std::vector<const ExerciseKind*> protocolExercises();

} // namespace lightcone
