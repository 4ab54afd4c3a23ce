#pragma once

#include "analysis/practice/exercises.h"
#include "export/figure/figure.h"

#include <lightcone/practice/generator.h>

namespace lightcone {

struct OrderedKind {
    static constexpr Range countRange{.min = 1, .max = 40};

    const ExerciseKind* kind = nullptr;
    /// Exactly so many questions, on as many figures as that takes. With none, the usual ones on one figure.
    std::optional<std::size_t> count;
};

struct WorksheetOrder {
    static constexpr Range countRange{.min = 1, .max = 500};
    static constexpr Range seedRange{.min = 0, .max = 1'000'000'000};
    static constexpr std::size_t mostFigures = 6000; ///< In all the variants together.
    static constexpr std::size_t classSize = 30;

    std::size_t count = 1;
    std::uint64_t seed = 1;
    PuzzleSize size;
    const ExerciseKind* exercise = nullptr; ///< One on protocols, in place of all those on clocks.
    std::vector<OrderedKind> kinds;         ///< Each once, in place of either of those.
    Trace course;                           ///< Gives the rules and the notation.
    /// If set, every sheet shows it instead of a generated trace, and the seed picks only the questions.
    std::optional<Execution> figure;
    QStringList inputs; ///< Files that no output may replace.

    /// `size` makes a difference.
    [[nodiscard]] bool takesSize() const;
};

/// A4 pages in black and grey: those of each variant in turn, and the same again with the answers.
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
