#pragma once

#include "analysis/practice/task.h"
#include "base/tr.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

/// `Listed` is typed too, but long, and so is `Named`, whose events may also be clicked.
enum class AnswerForm : std::uint8_t { Typed, Chosen, Picked, Listed, Named };

/// What a figure may tell of its trace.
struct Telltales {
    bool arrows = false;
    bool stamps = false;
    bool outputs = false; ///< A protocol's.

    [[nodiscard]] constexpr bool meet(Telltales other) const {
        return (arrows && other.arrows) || (stamps && other.stamps) || (outputs && other.outputs);
    }
};

/// One row of the table of exercises, which the practice window and the worksheets both read.
struct ExerciseKind {
    std::string_view key; ///< For `--kinds`, and for the settings.
    Phrase title = nullptr;
    /// At most `count`, all different, and the same for the same seed.
    Tasks (*pose)(const Execution& execution, std::size_t count, std::uint64_t seed) = nullptr;
    Execution (*generate)(std::uint64_t seed, PuzzleSize size, const Trace& course) = generatePuzzle;
    bool hasOwnSize = false;  ///< `generate` ignores the one that it is given.
    std::string_view problem; ///< That of the runs which it asks about.
    AnswerForm form = AnswerForm::Typed;
    std::string_view clock;    ///< The key of the one that is shown beside the question, if any.
    std::size_t perRound = 6;  ///< The most tasks in the practice window.
    std::size_t perSheet = 1;  ///< And on a worksheet, unless a number is given.
    std::size_t perFigure = 1; ///< More than this many go on a further figure.
    bool isTabulated = false;  ///< On the usual sheet its answers go into the table of stamps.
    Telltales shows{.arrows = true};
    Telltales hides; ///< No other figure of the same trace may show these.

    /// Such kinds share one plain figure, and together make the usual sheet on logical clocks.
    [[nodiscard]] bool isBasic() const { return generate == generatePuzzle; }
};

std::span<const ExerciseKind> exerciseKinds();
/// Null if there is none.
const ExerciseKind* findExercise(std::string_view key);
/// Those that have a problem.
std::vector<const ExerciseKind*> protocolExercises();

} // namespace lightcone
