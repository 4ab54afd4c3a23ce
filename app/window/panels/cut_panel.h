#pragma once

#include "window/panels/panel.h"

class QLineEdit;
class QPushButton;

namespace lightcone {

class DiagramView;
class TextLabel;
class VerdictCard;

/// Judges the cut, and shows it in the lattice. Opening this page puts one on the diagram, and leaving it takes it
/// away.
class CutPanel : public Panel {
    Q_OBJECT
public:
    explicit CutPanel(DiagramView& view);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void placeCut();
    void takeTypedCut();

    DiagramView* view_;
    VerdictCard* card_;
    QWidget* reasons_;
    TextLabel* reason_;
    TextLabel* inTransit_;
    TextLabel* knowledge_;
    QPushButton* place_;
    QLineEdit* counts_;
    TextLabel* error_;
};

} // namespace lightcone
