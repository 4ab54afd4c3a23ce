#pragma once

#include "analysis/practice/exercises.h"

namespace lightcone {

/// One figure of a worksheet, and the tasks that are set on it.
struct Section {
    struct Part {
        const ExerciseKind* kind = nullptr;
        Tasks tasks;
    };

    AnalysisPtr analysis; ///< Of the trace that the tasks were posed on. Drawn, it may give the answers away.
    std::vector<Part> parts;

    /// What to draw, with no clocks shown: before any of its tasks is answered, or after all are. A task's own figure
    /// may tell the answers to those before it.
    [[nodiscard]] AnalysisPtr figure(bool isAnswered) const;
    /// The one that is drawn across the figure, unjudged.
    [[nodiscard]] std::optional<Cut> cut() const;
};

} // namespace lightcone
