#include "window/view/pick_tool.h"

#include "diagram/draw/shapes.h"
#include "window/common/appearance.h"

namespace lightcone {

bool PickTool::click(const Pointer& pointer) {
    ViewState& state = view_->state();
    if (state.selection().picked.size() == 2 && state.isPredicting() && state.selection().isConcealed) {
        state.reveal();
        return true;
    }
    if (const auto* event = pointer.over<EventId>()) {
        state.pick(*event);
    } else if (const Focus focus = focusOf(pointer.hit); focus != Focus()) {
        state.focusOn(focus);
    } else {
        state.select({});
    }
    return true;
}

std::optional<Qt::CursorShape> PickTool::cursor(const Pointer& pointer) const {
    return pointer.over<EventId>() != nullptr ? std::optional(Qt::PointingHandCursor) : std::nullopt;
}

void PickTool::decorate(Scene& scene, const Pointer* hover) const {
    if (const auto* event = hover != nullptr ? hover->over<EventId>() : nullptr) {
        scene.add(Box::circle(view_->visible().projection.map(view_->state().layout()->centre(*event)),
                              shapes::ringRadius, {}, faded(currentTheme().ink, 0.12)));
    }
}

} // namespace lightcone
