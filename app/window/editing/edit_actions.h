#pragma once

#include "window/common/shell.h"
#include "window/editing/edit_commands.h"

namespace lightcone {

/// The Edit menu, its buttons and keys, and the diagram's context menus.
class EditActions final : public Tool {
public:
    EditActions(DiagramView& view, const Shell& shell);

    void fillMenu(QMenu& menu, const Hit& hit) override;

private:
    void addHistoryActions(const Shell& shell);
    void addCopyAction(const Shell& shell);
    void fillForEvent(QMenu& menu, EventId event);
    void fillForProcess(QMenu& menu, ProcessId process);
    void fillForMessage(QMenu& menu, MessageId message);
    void addMove(QMenu& menu, const QString& text, Heading heading, bool possible = true);

    DiagramView* view_;
    EditCommands commands_;
    QAction* addProcess_;
    QAction* addEvent_;
    QAction* sendMessage_;
    QAction* rename_;
    QAction* remove_;
};

} // namespace lightcone
