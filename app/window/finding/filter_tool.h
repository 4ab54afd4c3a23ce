#pragma once

#include "diagram/layout/filter.h"
#include "window/common/shell.h"
#include "window/view/tool.h"

class QAction;

namespace lightcone {

/// Sets the filter, and keeps the same moment in view.
void refilter(DiagramView& view, const Filter& filter);

/// Hides processes, narrows the diagram to a past or to what lies between two events, and folds runs of local events.
class FilterTool final : public Tool {
public:
    FilterTool(DiagramView& view, const Shell& shell);
    void fillMenu(QMenu& menu, const Hit& hit) override;

private:
    /// Changes the filter by `change(Filter&)`.
    template <class Change>
    void apply(Change change);
    void toggle(ProcessId process);
    void showOnlyPeers();
    void fillProcesses(QMenu& menu);
    [[nodiscard]] ProcessId focusedProcess() const;
    /// The picked events, cause first, if they are ordered.
    [[nodiscard]] std::optional<std::pair<EventId, EventId>> orderedPair() const;

    DiagramView* view_;
    QAction* hide_;
    QAction* peers_;
    QAction* past_;
    QAction* between_;
    QAction* fold_;
    QAction* all_;
};

} // namespace lightcone
