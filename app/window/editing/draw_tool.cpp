#include "window/editing/draw_tool.h"

#include "diagram/draw/shapes.h"
#include "window/common/appearance.h"
#include "window/editing/drag_gestures.h"
#include "window/view/pick_tool.h"

namespace lightcone {

bool DrawTool::click(const Pointer& pointer) {
    beforeClick_ = view_->state().selection();
    const auto* spot = view_->state().isDrawable() ? pointer.over<edits::Spot>() : nullptr;
    if (spot == nullptr) {
        return false;
    }
    commands_.addEvent(*spot);
    return view_->editor().isEditable(); // Or else it is a click on nothing, which clears the picks.
}

bool DrawTool::doubleClick(const Pointer& pointer) {
    ViewState& state = view_->state();
    if (!view_->editor().isEditable()) {
        view_->editor().explainRefusal();
        return false;
    }
    // On a lane, the first click has added the event, which may have had to stand a little aside.
    const Focus focus = pointer.over<edits::Spot>() != nullptr ? state.selection().focus : focusOf(pointer.hit);
    if (focus == Focus()) {
        return false;
    }
    // The first click was not meant as a pick.
    state.select(Selection{.picked = beforeClick_.picked, .focus = focus}.within(state.trace()));
    commands_.rename();
    return true;
}

std::unique_ptr<Gesture> DrawTool::drag(const Pointer& start) {
    if (const auto* process = start.over<ProcessId>()) {
        return std::make_unique<ProcessDrag>(*view_, *process);
    }
    if (!view_->state().isDrawable()) {
        return nullptr;
    }
    if (!view_->editor().isEditable()) {
        if (!std::holds_alternative<std::monostate>(start.hit)) {
            view_->editor().explainRefusal();
        }
        return nullptr;
    }
    if (const auto* event = start.over<EventId>()) {
        return std::make_unique<EventDrag>(*view_, *event, start);
    }
    if (const auto* spot = start.over<edits::Spot>()) {
        return std::make_unique<MessageGesture>(*view_, *spot);
    }
    const auto* arrow = start.over<Arrow>();
    return arrow != nullptr && !arrow->receiver ? std::make_unique<MessageGesture>(*view_, arrow->message) : nullptr;
}

bool DrawTool::key(const QKeyEvent& event) {
    return event.modifiers().testFlag(Qt::AltModifier) &&
           commands_.move(Heading::of(event.key(), view_->state().layout()->projection));
}

std::optional<Qt::CursorShape> DrawTool::cursor(const Pointer& pointer) const {
    if (pointer.over<ProcessId>() != nullptr) {
        return Qt::OpenHandCursor;
    }
    return pointer.over<Arrow>() != nullptr ? std::optional(Qt::PointingHandCursor) : std::nullopt;
}

void DrawTool::decorate(Scene& scene, const Pointer* hover) const {
    const auto* spot = hover != nullptr ? hover->over<edits::Spot>() : nullptr;
    if (spot == nullptr || !view_->state().isDrawable() || !view_->editor().isEditable()) {
        return;
    }
    const Layout& layout = *view_->state().layout();
    const Theme& theme = currentTheme();
    const QPointF centre = view_->visible().projection.map(
        Point{.along = hover->point.along, .across = layout.lanes[layout.analysis->trace().laneOf(spot->process)]});
    Scene tip;
    view_->addTip(tip, centre,
                  view_->document().script() ? Tr::tr("click for an input · drag to partition")
                                             : Tr::tr("click to add · drag to send"),
                  theme.muted);
    // The ghost speaks only where it would hide no label.
    if (std::ranges::none_of(scene.items, [covered = tip.bounds()](const Item& item) {
            const auto* words = std::get_if<Words>(&item);
            return words != nullptr && words->rect.intersects(covered);
        })) {
        std::ranges::move(tip.items, std::back_inserter(scene.items));
    }
    scene.add(Box::circle(centre, shapes::eventRadius + 1, {.colour = theme.muted, .width = 1.4, .dashed = true},
                          faded(theme.paper, 0.7)));
}

} // namespace lightcone
