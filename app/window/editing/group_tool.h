#pragma once

#include "window/common/shell.h"
#include "window/view/diagram_view.h"

namespace lightcone {

/// Selects several events, and moves, copies or deletes them together.
class GroupTool final : public Tool {
public:
    GroupTool(DiagramView& view, const Shell& shell);

    bool click(const Pointer& pointer) override;
    std::unique_ptr<Gesture> drag(const Pointer& start) override;
    bool key(const QKeyEvent& event) override;
    void fillMenu(QMenu& menu, const Hit& hit) override;
    void decorate(Scene& scene, const Pointer* hover) const override;

private:
    void toggle(EventId event);
    void duplicate();

    DiagramView* view_;
    QAction* duplicate_;
};

} // namespace lightcone
