#include "window/editing/message_gesture.h"

#include "diagram/draw/shapes.h"
#include "document/placement.h"
#include "language/faults.h"
#include "window/common/appearance.h"

namespace lightcone {

MessageGesture::MessageGesture(DiagramView& view, const edits::Endpoint& from)
    : view_(&view), start_(view.document().settled()) {
    if (const auto* event = std::get_if<EventId>(&from)) {
        sender_ = *event;
    } else if (const auto added = edits::addEvent(execution(), std::get<edits::Spot>(from))) {
        sender_ = EventId(execution().trace().eventIdLimit());
        start_ = view.document().layoutOf(*added, *start_);
    } else {
        problem_ = added.error();
    }
    view.document().preview(start_);
}

MessageGesture::MessageGesture(DiagramView& view, MessageId message)
    : MessageGesture(view, view.document().trace().sender(message)) {
    message_ = message;
}

MessageGesture::Slot MessageGesture::gapAfterSender(std::size_t lane) const {
    return {.lane = lane, .index = 2 * start_->positionAt(lane, start_->events[sender_].along + 1)};
}

void MessageGesture::aimByKeys() {
    if (sender_) {
        const std::size_t lane = execution().order().lane(sender_);
        const std::size_t lanes = start_->lanes.size();
        aimAt(gapAfterSender(stepped(lane, lane + 1 < lanes ? 1 : -1, lanes)));
    }
}

void MessageGesture::aimAt(Slot slot) {
    slot_ = slot;
    if (slot.index % 2 == 1) {
        const EventId event = execution().trace().lane(slot.lane).events[slot.index / 2];
        aimAt(event, start_->centre(event));
    } else {
        const edits::Spot spot = spotInGap(*start_, slot.lane, slot.index / 2, execution().timeline().time(sender_));
        aimAt(spot, {.along = start_->axis->at(spot.time).leave, .across = start_->lanes[slot.lane]});
    }
    view_->reveal(tip_);
}

void MessageGesture::move(const Pointer& pointer) {
    if (sender_) {
        slot_.reset();
        separate_ = pointer.modifiers.testFlag(Qt::ShiftModifier);
        aimAt(endpointAt(*start_, view_->visible(), pointer.scene), pointer.point);
    }
}

bool MessageGesture::key(const QKeyEvent& event) {
    if (!slot_) {
        return false;
    }
    const Slot slot = *slot_;
    const Heading heading = Heading::of(event.key(), start_->projection);
    separate_ = event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.key() == Qt::Key_X) {
        aimAt(std::nullopt, tip_);
        return true;
    }
    if (heading.across != 0) {
        aimAt(gapAfterSender(stepped(slot.lane, heading.across, start_->lanes.size())));
    } else {
        const std::size_t count = (2 * execution().order().laneSize(slot.lane)) + 1;
        aimAt({.lane = slot.lane, .index = stepped(slot.index, heading.along, count)});
    }
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Space;
}

Result<Execution> MessageGesture::deliveryTo(const edits::Endpoint& target) const {
    const auto* event = std::get_if<EventId>(&target);
    const ProcessId process =
        event != nullptr ? execution().trace().processOf(*event) : std::get<edits::Spot>(target).process;
    const MessageId message = message_ || separate_ ? message_ : multicastFrom(execution(), sender_, process);
    return message ? edits::deliver(execution(), message, target)
                   : edits::send(execution(), sender_, target, start_->analysis->names().freeMessageName());
}

void MessageGesture::aimAt(const std::optional<edits::Endpoint>& target, Point tip) {
    tip_ = tip;
    target_ = target;
    problem_.reset();
    LayoutPtr shown = start_;
    if (target && *target != edits::Endpoint(sender_)) {
        if (const Result<Execution> edit = deliveryTo(*target)) {
            shown = view_->document().layoutOf(*edit, *start_);
        } else {
            problem_ = edit.error();
        }
    }
    view_->document().preview(std::move(shown));
}

/// The next process in the direction of the tip, if there is one.
ProcessId MessageGesture::heading() const {
    const std::vector<double>& lanes = start_->lanes;
    const auto processes = execution().trace().processes();
    const double from = start_->centre(sender_).across;
    if (tip_.across > from) {
        const auto next = static_cast<std::size_t>(std::ranges::lower_bound(lanes, tip_.across) - lanes.begin());
        return lanes.back() > from ? processes[std::min(next, lanes.size() - 1)] : ProcessId();
    }
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(lanes, tip_.across) - lanes.begin());
    return lanes.front() < from && tip_.across < from ? processes[stepped(next, -1, lanes.size())] : ProcessId();
}

void MessageGesture::finish() {
    Document& document = view_->document();
    const Phrase change = [] { return Tr::tr("send message"); };
    if (problem_) {
        emit document.refused(*problem_);
    } else if (target_ && *target_ != edits::Endpoint(sender_)) {
        const auto* event = std::get_if<EventId>(&*target_);
        const EventId receiver = event != nullptr ? *event : EventId(execution().trace().eventIdLimit());
        document.commitPreview(change);
        document.focusOn(receiver);
    } else if (!target_ && !message_) {
        if (const auto lost =
                edits::sendLost(execution(), sender_, heading(), start_->analysis->names().freeMessageName())) {
            document.preview(document.layoutOf(*lost, *start_));
            document.commitPreview(change);
            document.focusOn(sender_);
        }
    }
}

QString MessageGesture::advice() const {
    if (problem_) {
        return refusalOf(*problem_, execution().trace());
    }
    if (slot_) {
        return Tr::tr("arrows aim · Enter sends · X loses it · Esc cancels");
    }
    return target_ || message_ ? QString() : Tr::tr("release here to lose the message");
}

void MessageGesture::decorate(Scene& scene) const {
    const Viewport view = view_->visible();
    const QColor colour = problem_ ? currentTheme().danger : currentTheme().muted;
    const QPointF tip = view.projection.map(tip_);
    if (sender_ && (problem_ || !target_)) {
        const QLineF shaft(view.projection.map(start_->centre(sender_)), tip);
        for (QPolygonF& piece : shapes::visiblePieces(QPolygonF({shaft.p1(), shaft.p2()}), view.rect)) {
            scene.add(Path{.points = std::move(piece), .stroke = {.colour = colour, .width = 1.8, .dashed = true}});
        }
        scene.add(shapes::arrowhead(shaft, colour));
    }
    if (const QString words = advice(); !words.isEmpty()) {
        view_->addTip(scene, slot_ && !problem_ ? QPointF(view.rect.center().x(), view.rect.bottom() + 20) : tip, words,
                      colour);
    }
}

} // namespace lightcone
