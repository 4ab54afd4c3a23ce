#pragma once

#include "analysis/verdicts/scoreboard.h"

#include <QWidget>

namespace lightcone {

class TextLabel;

/// What each shown clock claims of the picked pair, and whether it is right. It hides while it has no rows.
class ScoreboardView : public QWidget {
    Q_OBJECT

public:
    ScoreboardView();

    void present(const std::vector<ScoreRow>& rows);

private:
    std::vector<std::pair<TextLabel*, TextLabel*>> labels_;
};

} // namespace lightcone
