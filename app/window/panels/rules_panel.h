#pragma once

#include "window/panels/panel.h"

#include <array>

class QPushButton;

namespace lightcone {

class DiagramView;
class PreambleChoices;
class ProcessTable;
class TextLabel;

/// Sets a course's conventions on the open trace, and shows where they make the stamps disagree with the arrows.
class RulesPanel : public Panel {
    Q_OBJECT
public:
    explicit RulesPanel(DiagramView& view);

protected:
    void refresh() override;

private:
    void addTicks();
    PreambleChoices& addChoices();
    void addOpeningClocks();
    void showContradiction(std::size_t index);

    DiagramView* view_;
    std::vector<std::function<void(const Preamble&)>> updates_;
    ProcessTable* table_;
    std::array<TextLabel*, 2> proofs_{};
    std::array<QPushButton*, 2> proofButtons_{};
    TextLabel* warning_;
};

} // namespace lightcone
