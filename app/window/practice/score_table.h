#pragma once

#include "analysis/practice/rounds.h"

#include <QScrollArea>

namespace lightcone {

/// A row for each kind that has been practised, with what was right, what needed a hint and what was wrong.
class ScoreTable : public QScrollArea {
public:
    ScoreTable();

    void setScores(const Scorecard& scores);
};

} // namespace lightcone
