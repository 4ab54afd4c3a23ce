#pragma once

#include "export/job.h"
#include "window/common/shell.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QPlainTextEdit;

namespace lightcone {

class FigurePreview;
class TextLabel;

/// Chooses how the diagram leaves the program, with a preview, and writes it.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    explicit ExportDialog(const Shell& shell);

    void accept() override;

private:
    [[nodiscard]] const Writer& writer() const;
    [[nodiscard]] ExportJob job() const;
    void previewText();
    void describeFigure();
    void updatePreview();

    const DiagramView* view_;
    QComboBox* format_;
    QComboBox* fit_;
    QComboBox* scale_;
    QCheckBox* dark_;
    QCheckBox* transparent_;
    QCheckBox* highlight_;
    QCheckBox* steps_;
    QCheckBox* overlays_;
    FigurePreview* preview_;
    QPlainTextEdit* transcript_;
    TextLabel* size_;
};

/// Export and Copy as image.
void addExportActions(const Shell& shell);

} // namespace lightcone
