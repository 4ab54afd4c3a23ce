#pragma once

#include "analysis/practice/task.h"

#include <lightcone/practice/dice.h>
#include <lightcone/practice/generator.h>

/// Exercises whose figure is the trace redrawn, with just what the question gives.
namespace lightcone {

/// It has at least one message between two processes, and no more than a person can work through.
bool isWorkable(const Execution& execution, std::size_t mostEvents = 40);
/// Its events, messages, times, rules, colours and shapes, with the same ids. Labels, notes, operations and whatever
/// else may tell an answer are gone.
Trace bareTrace(const Execution& execution);
Trace withoutMessages(Trace trace);
/// They fall otherwise for each kind, so that one section of a worksheet does not show the trace of another.
Dice diceOfKind(std::string_view key, std::uint64_t seed);
Execution nextPuzzle(Dice& dice, PuzzleSize size, const Trace& course);

/// It keeps the whole truth, since the analysis that it is given may be that of its figure.
class RedrawnTask : public Task {
public:
    explicit RedrawnTask(AnalysisPtr truth) : truth_(std::move(truth)) {}

    [[nodiscard]] Setup setup() const override { return {}; }

protected:
    [[nodiscard]] const Analysis& truth() const { return *truth_; }

private:
    AnalysisPtr truth_;
};

} // namespace lightcone
