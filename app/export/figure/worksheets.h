#pragma once

#include "analysis/practice/exercises.h"
#include "export/figure/figure.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

struct WorksheetOrder {
    static constexpr Range countRange{.min = 1, .max = 500};
    static constexpr Range seedRange{.min = 0, .max = 1'000'000'000};

    std::size_t count = 1;
    std::uint64_t seed = 1;
    PuzzleSize size;
    const ExerciseKind* exercise = nullptr; ///< One on protocols, in place of all those on clocks.
    Trace course;                           ///< Gives the rules and the notation.
    /// If set, every sheet shows it instead of a generated trace, and the seed picks only the questions.
    std::optional<Execution> figure;
    QStringList inputs; ///< Files that no output may replace.
};

/// A4 pages in black and grey: one a sheet, or two for a large figure, and the same again with the answers.
struct Worksheets {
    std::vector<Figure> sheets;
    std::vector<Figure> keys;
};

/// No two generated traces are the same. Only a key shows its seed, from which anyone could make it again.
Fallible<Worksheets> makeWorksheets(const WorksheetOrder& order);
/// `week3-key.pdf` for `week3.pdf`.
QString keyPathFor(const QString& path);
Fallible<void> exportWorksheets(const WorksheetOrder& order, const QString& sheetPath, const QString& keyPath);

} // namespace lightcone
