#pragma once

#include "window/view/diagram_view.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace lightcone {

class RemarkField;

/// Edits the narration of one event, or of the opening, in the current language.
class NotesDialog : public QDialog {
    Q_OBJECT
public:
    NotesDialog(DiagramView& view, EventId event);

    /// Does not open if what is written in it would be refused.
    int exec() override;
    void accept() override;

private:
    Editor* editor_;
    EventId event_;
    QLineEdit* title_;
    QCheckBox* withHighlight_;
    std::vector<RemarkField*> fields_;
};

/// Offers the dialog in an event's context menu.
class NotesTool final : public Tool {
public:
    explicit NotesTool(DiagramView& view) : view_(&view) {}

    void fillMenu(QMenu& menu, const Hit& hit) override;

private:
    DiagramView* view_;
};

} // namespace lightcone
