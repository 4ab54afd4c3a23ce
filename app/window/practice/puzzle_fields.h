#pragma once

#include "export/figure/worksheets.h"

#include <QList>

class QComboBox;
class QSpinBox;

namespace lightcone {

/// The three numbers that pick a generated trace. A form takes the boxes and owns them.
struct PuzzleFields {
    PuzzleFields(std::uint64_t firstSeed, PuzzleSize firstSize);

    void setSizable(bool isSizable) const;
    [[nodiscard]] PuzzleSize size() const;
    [[nodiscard]] std::uint64_t seedValue() const;

    QSpinBox* seed;
    QSpinBox* processes;
    QSpinBox* events;
};

/// Never that of a sheet which the command prints by default.
std::uint64_t randomSeed();
/// A generated trace first, then the open one.
QComboBox* makeSourceBox();
QSpinBox* makeSpinBox(const char* name, Range range, std::int64_t value);

} // namespace lightcone
