#pragma once

#include "window/practice/quiz.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

/// Where Practice was, kept in the settings from one launch to the next.
struct PracticePlace {
    std::string exercise; ///< The key of a kind, or of a mix of them.
    bool isGenerated = true;
    std::uint64_t seed = 0;  ///< Of the generated trace and its questions.
    std::uint64_t round = 0; ///< The seed of the questions on the open trace.
    PuzzleSize size;
    QByteArray puzzle; ///< The `digestOf` the round in which the progress was made.
    QuizProgress progress;
    Scorecard scores;

    /// The first time, it has a seed picked at random.
    static PracticePlace recalled();
    void remember() const;
};

/// Tells apart rounds on traces that would be asked different questions. It reads only the start of a long trace.
QByteArray digestOf(const Round& round);

} // namespace lightcone
