#pragma once

#include "window/common/widgets.h"
#include "window/panels/panel.h"

#include <array>

namespace lightcone {

class ChainList;
class DiagramView;
class FigureWidget;
class RecordCard;
class ScoreboardView;
class VectorTable;
class VerdictCard;

/// Says how the picked events stand to each other, and why.
class RelationPanel : public Panel {
    Q_OBJECT
public:
    explicit RelationPanel(DiagramView& view);

protected:
    void refresh() override;

private:
    struct LegendRow {
        FigureWidget* mark = nullptr;
        TextLabel* words = nullptr;
    };

    void showSingle(EventId event);
    void showPair(EventId a, EventId b);
    void showLegend(const Cones& cones);

    VerdictCard* card_;
    std::array<RecordCard*, 2> records_;
    TextLabel* reason_;
    TextLabel* chain_;
    ChainList* links_;
    ScoreboardView* scoreboard_;
    QWidget* evidence_;
    VectorTable* table_;
    TextLabel* vectors_;
    TextLabel* lamport_;
    QWidget* legend_;
    QWidget* compareBox_;
    std::array<LegendRow, 3> legendRows_;
};

} // namespace lightcone
