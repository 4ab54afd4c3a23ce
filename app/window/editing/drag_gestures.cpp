#include "window/editing/drag_gestures.h"

#include "diagram/draw/shapes.h"
#include "document/placement.h"
#include "language/faults.h"
#include "window/common/appearance.h"

namespace lightcone {

EventDrag::EventDrag(DiagramView& view, EventId event, const Pointer& start)
    : view_(&view), event_(event), slid_(view.editor().unchanged()) {
    const Point centre = view.state().committed()->centre(event);
    grip_ = {.along = start.point.along - centre.along, .across = start.point.across - centre.across};
}

void EventDrag::move(const Pointer& pointer) {
    constexpr double wobble = 30;
    const Layout& layout = *view_->state().committed();
    const double lane = layout.centre(event_).across;
    if (!message_ && std::abs(pointer.point.across - grip_.across - lane) > wobble) {
        message_.emplace(*view_, event_);
    }
    if (message_) {
        message_->move(pointer);
        return;
    }
    tip_ = {.along = pointer.point.along - grip_.along, .across = lane};
    slid_ = view_->editor().propose(slide(layout, event_, tip_.along));
    view_->editor().preview(slid_);
}

void EventDrag::finish() {
    if (message_) {
        message_->finish();
    } else {
        view_->editor().commit(slid_);
    }
}

void EventDrag::decorate(Scene& scene) const {
    if (message_) {
        message_->decorate(scene);
    } else if (!slid_) {
        const QPointF tip = view_->visible().projection.map(tip_);
        shapes::addCross(scene, tip, currentTheme().danger);
        view_->addTip(scene, tip, sentenceOf(slid_.error()), currentTheme().danger);
    }
}

ProcessDrag::ProcessDrag(DiagramView& view, ProcessId process)
    : editor_(&view.editor()), process_(process), lane_(view.state().trace().laneOf(process)),
      moved_(view.editor().unchanged()) {
    editor_->state().focusOn(process);
}

void ProcessDrag::move(const Pointer& pointer) {
    const std::size_t lane = editor_->state().committed()->nearestLane(pointer.point.across);
    if (lane == lane_) {
        return;
    }
    lane_ = lane;
    moved_ = lane == editor_->state().trace().laneOf(process_)
                 ? editor_->unchanged()
                 : editor_->propose(intents::MoveProcess{.process = process_, .lane = lane});
    editor_->preview(moved_);
}

void ProcessDrag::finish() {
    editor_->commit(moved_);
}

} // namespace lightcone
