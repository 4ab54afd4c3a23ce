#pragma once

#include "window/common/shell.h"
#include "window/panels/panel.h"

#include <functional>

class QFormLayout;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace lightcone {

class DiagramView;
class FileActions;
class ReadingBox;
class TextLabel;

/// What was wrong with an imported file or simplified in it, and other ways to read it. A problem leads to its event.
class ImportPanel : public Panel {
    Q_OBJECT
public:
    ImportPanel(DiagramView& view, FileActions& files);

protected:
    void refresh() override;

private:
    /// Reads the source again with that change.
    void reopen(const std::function<void(Source&)>& change);
    void listProblems(const std::vector<Warning>& warnings);

    FileActions* files_;
    TextLabel* summary_;
    ReadingBox* reading_;
    QFormLayout* form_;
    QSpinBox* run_;
    QPushButton* split_;
    QPushButton* pattern_;
    TextLabel* heading_;
    QListWidget* problems_;
    bool isListStale_ = true;
};

/// Its tab is there for an imported document, and comes to the front if the reading is in doubt.
void addImportPanel(const Shell& shell, FileActions& files);

} // namespace lightcone
