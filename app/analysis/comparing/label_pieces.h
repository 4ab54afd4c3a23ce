#pragma once

#include <lightcone/diff/masking.h>

#include <QString>

#include <vector>

namespace lightcone {

struct LabelPiece {
    QString words;
    bool isChanged = false;

    bool operator==(const LabelPiece&) const = default;
};

/// The label, cut into the stretches of words that the other has too, but for noise, and those that it lacks.
/// Of a label that is longer than any line, only the start is given.
std::vector<LabelPiece> piecesAgainst(const QString& label, const QString& other, diff::Noise noise);

} // namespace lightcone
