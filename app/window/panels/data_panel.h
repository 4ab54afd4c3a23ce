#pragma once

#include "window/panels/panel.h"

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace lightcone {

class ComparisonView;
class TextLabel;

/// Chooses the data type, and shows what becomes of the data: its losses, a replica's insides, and how other types
/// fare.
class DataPanel : public Panel {
    Q_OBJECT
public:
    explicit DataPanel(Editor& editor);

protected:
    void refresh() override;

private:
    void addSettings();
    void showSettings();
    void showFindings();
    void showInsides();
    void takeFloor();

    QFormLayout* form_;
    QPushButton* type_;
    QSpinBox* prune_;
    QLineEdit* floor_;
    QComboBox* home_;
    TextLabel* complaint_;
    TextLabel* ending_;
    TextLabel* harms_;
    TextLabel* notes_;
    TextLabel* owner_;
    TextLabel* insides_;
    TextLabel* metadata_;
    ComparisonView* comparison_;
};

} // namespace lightcone
