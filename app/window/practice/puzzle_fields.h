#pragma once

#include "export/figure/worksheets.h"

#include <QList>

class QSpinBox;

namespace lightcone {

/// The three numbers that pick a generated trace. A form takes the boxes and owns them.
struct PuzzleFields {
    PuzzleFields();

    [[nodiscard]] PuzzleSize size() const;
    [[nodiscard]] std::uint64_t seedValue() const;

    QSpinBox* seed;
    QSpinBox* processes;
    QSpinBox* events;
};

QSpinBox* makeSpinBox(const char* name, Range range, std::int64_t value);

} // namespace lightcone
