#pragma once

#include "window/panels/panel.h"

class QComboBox;

namespace lightcone {

class FigureWidget;
class PreambleChoices;
class SettingSlider;
class TextLabel;

/// Sets the processes' physical clocks, and plots their errors.
class TimePanel : public Panel {
    Q_OBJECT

public:
    explicit TimePanel(Editor& editor);

protected:
    void refresh() override;

private:
    QComboBox* process_;
    ProcessId chosen_;
    Focus followed_;
    std::vector<SettingSlider*> sliders_;
    TextLabel* complaint_;
    FigureWidget* plot_;
    PreambleChoices* choices_;
};

} // namespace lightcone
