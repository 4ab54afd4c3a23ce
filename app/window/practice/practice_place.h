#pragma once

#include "window/practice/quiz.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

/// Where Practice was, kept in the settings from one launch to the next.
struct PracticePlace {
    std::size_t exercise = 0; ///< Among `exerciseKinds()`.
    bool isGenerated = true;
    std::uint64_t seed = 0;  ///< Of the generated trace and its questions.
    std::uint64_t round = 0; ///< The seed of the questions on the open trace.
    PuzzleSize size;
    QByteArray puzzle; ///< The `digestOf` the trace on which the progress was made.
    QuizProgress progress;

    /// The first time, it has a seed picked at random.
    static PracticePlace recalled();
    void remember() const;
};

/// Tells apart traces that would be asked different questions. It reads only the start of a long one.
QByteArray digestOf(const Execution& puzzle);

} // namespace lightcone
