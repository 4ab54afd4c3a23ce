#pragma once

#include "window/view/diagram_view.h"

namespace lightcone {

/// The record in full, and what the check found at it.
QString tipOn(const DiagramView& view, EventId event);

/// Shows the record under the pointer, or those at both ends of an arrow, and offers to copy one.
class RecordTool final : public Tool {
public:
    explicit RecordTool(DiagramView& view) : view_(&view) {}

    [[nodiscard]] QString tip(const Pointer& pointer) const override;
    void fillMenu(QMenu& menu, const Hit& hit) override;

private:
    DiagramView* view_;
};

} // namespace lightcone
