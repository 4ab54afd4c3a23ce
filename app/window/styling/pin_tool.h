#pragma once

#include "window/view/diagram_view.h"

namespace lightcone {

/// Dragging a label pins it where it is dropped.
class PinTool final : public Tool {
public:
    explicit PinTool(DiagramView& view) : view_(&view) {}

    std::unique_ptr<Gesture> drag(const Pointer& start) override;

private:
    DiagramView* view_;
};

} // namespace lightcone
