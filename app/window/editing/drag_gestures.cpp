#include "window/editing/drag_gestures.h"

#include "diagram/draw/shapes.h"
#include "document/placement.h"
#include "language/faults.h"
#include "window/common/appearance.h"

namespace lightcone {

EventDrag::EventDrag(DiagramView& view, EventId event, const Pointer& start) : view_(&view), event_(event) {
    const Point centre = view.document().settled()->centre(event);
    grip_ = {.along = start.point.along - centre.along, .across = start.point.across - centre.across};
}

void EventDrag::move(const Pointer& pointer) {
    constexpr double wobble = 30;
    Document& document = view_->document();
    const Layout& layout = *document.settled();
    const double lane = layout.centre(event_).across;
    if (!message_ && std::abs(pointer.point.across - grip_.across - lane) > wobble) {
        message_.emplace(*view_, event_);
    }
    if (message_) {
        message_->move(pointer);
        return;
    }
    tip_ = {.along = pointer.point.along - grip_.along, .across = lane};
    if (const Result<Execution> edit = slide(layout, event_, tip_.along)) {
        problem_.reset();
        document.preview(document.layoutOf(*edit, layout));
    } else {
        problem_ = edit.error();
        document.cancelPreview();
    }
}

void EventDrag::finish() {
    Document& document = view_->document();
    if (message_) {
        message_->finish();
    } else if (problem_) {
        emit document.refused(*problem_);
    } else {
        document.commitPreview([] { return Tr::tr("move event"); });
        document.focusOn(event_);
    }
}

void EventDrag::decorate(Scene& scene) const {
    if (message_) {
        message_->decorate(scene);
    } else if (problem_) {
        const QPointF tip = view_->visible().projection.map(tip_);
        shapes::addCross(scene, tip, currentTheme().danger);
        view_->addTip(scene, tip, refusalOf(*problem_, view_->document().trace()), currentTheme().danger);
    }
}

ProcessDrag::ProcessDrag(DiagramView& view, ProcessId process) : document_(&view.document()), process_(process) {
    document_->focusOn(process);
}

void ProcessDrag::move(const Pointer& pointer) {
    const Layout& layout = *document_->settled();
    const std::size_t lane = layout.nearestLane(pointer.point.across);
    if (lane == document_->trace().laneOf(process_)) {
        document_->cancelPreview();
    } else if (lane != document_->analysis().trace().laneOf(process_)) {
        document_->preview(document_->layoutOf(edits::move(document_->execution(), process_, lane).value(), layout));
    }
}

void ProcessDrag::finish() {
    document_->commitPreview([] { return Tr::tr("move process"); });
}

} // namespace lightcone
