#include "window/editing/message_gesture.h"

#include "diagram/draw/shapes.h"
#include "document/placement.h"
#include "language/faults.h"
#include "window/common/appearance.h"

namespace lightcone {

MessageGesture::MessageGesture(DiagramView& view, const edits::Endpoint& from)
    : view_(&view), start_(view.editor().unchanged()), aimed_(start_) {
    if (const auto* event = std::get_if<EventId>(&from)) {
        sender_ = *event;
        return;
    }
    aimed_ = view.editor().propose(intents::AddEvent{.spot = std::get<edits::Spot>(from)});
    if (aimed_) {
        start_ = *aimed_;
        sender_ = Selection{.focus = start_.focus.value_or(Focus())}.focused<EventId>();
    }
    view.editor().preview(start_);
}

MessageGesture::MessageGesture(DiagramView& view, MessageId message)
    : MessageGesture(view, view.state().trace().sender(message)) {
    message_ = message;
}

MessageGesture::Slot MessageGesture::gapAfterSender(std::size_t lane) const {
    return {.lane = lane, .index = 2 * start().positionAt(lane, start().events[sender_].along + 1)};
}

void MessageGesture::aimByKeys() {
    if (sender_) {
        const std::size_t lane = execution().order().lane(sender_);
        const std::size_t lanes = start().lanes.size();
        aimAt(gapAfterSender(stepped(lane, lane + 1 < lanes ? 1 : -1, lanes)));
    }
}

void MessageGesture::aimAt(Slot slot) {
    slot_ = slot;
    if (slot.index % 2 == 1) {
        const EventId event = execution().trace().lane(slot.lane).events[slot.index / 2];
        aimAt(event, start().centre(event));
    } else {
        const edits::Spot spot = spotInGap(start(), slot.lane, slot.index / 2, execution().timeline().time(sender_));
        aimAt(spot, {.along = start().axis->at(spot.time).leave, .across = start().lanes[slot.lane]});
    }
    view_->reveal(tip_);
}

void MessageGesture::move(const Pointer& pointer) {
    if (sender_) {
        slot_.reset();
        separate_ = pointer.modifiers.testFlag(Qt::ShiftModifier);
        aimAt(endpointAt(start(), view_->visible(), pointer.scene), pointer.point);
    }
}

bool MessageGesture::key(const QKeyEvent& event) {
    if (!slot_) {
        return false;
    }
    const Slot slot = *slot_;
    const Heading heading = Heading::of(event.key(), start().projection);
    separate_ = event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.key() == Qt::Key_X) {
        aimAt(std::nullopt, tip_);
        return true;
    }
    if (heading.across != 0) {
        aimAt(gapAfterSender(stepped(slot.lane, heading.across, start().lanes.size())));
    } else {
        const std::size_t count = (2 * execution().order().laneSize(slot.lane)) + 1;
        aimAt({.lane = slot.lane, .index = stepped(slot.index, heading.along, count)});
    }
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Space;
}

Intent MessageGesture::deliveryTo(const edits::Endpoint& target) const {
    const auto* event = std::get_if<EventId>(&target);
    const ProcessId process =
        event != nullptr ? execution().trace().processOf(*event) : std::get<edits::Spot>(target).process;
    const MessageId message = message_ || separate_ ? message_ : multicastFrom(execution(), sender_, process);
    return message ? Intent(intents::Deliver{.message = message, .to = target})
                   : intents::Send{.sender = sender_, .to = target};
}

void MessageGesture::aimAt(const std::optional<edits::Endpoint>& target, Point tip) {
    tip_ = tip;
    target_ = target;
    Editor& editor = view_->editor();
    aimed_ = target && *target != edits::Endpoint(sender_) ? editor.propose(deliveryTo(*target), start_) : start_;
    editor.preview(aimed_.value_or(start_));
}

/// The next process in the direction of the tip, if there is one.
ProcessId MessageGesture::heading() const {
    const std::vector<double>& lanes = start().lanes;
    const auto processes = execution().trace().processes();
    const double from = start().centre(sender_).across;
    if (tip_.across > from) {
        const auto next = static_cast<std::size_t>(std::ranges::lower_bound(lanes, tip_.across) - lanes.begin());
        return lanes.back() > from ? processes[std::min(next, lanes.size() - 1)] : ProcessId();
    }
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(lanes, tip_.across) - lanes.begin());
    return lanes.front() < from && tip_.across < from ? processes[stepped(next, -1, lanes.size())] : ProcessId();
}

void MessageGesture::finish() {
    Editor& editor = view_->editor();
    if (!aimed_ || (target_ && *target_ != edits::Endpoint(sender_))) {
        editor.commit(aimed_);
    } else if (!target_ && !message_) {
        editor.commit(editor.propose(intents::SendLost{.sender = sender_, .heading = heading()}, start_));
    }
}

QString MessageGesture::advice() const {
    if (!aimed_) {
        return sentenceOf(aimed_.error());
    }
    if (slot_) {
        return Tr::tr("arrows aim · Enter sends · X loses it · Esc cancels");
    }
    return target_ || message_ ? QString() : Tr::tr("release here to lose the message");
}

void MessageGesture::decorate(Scene& scene) const {
    const Viewport view = view_->visible();
    const QColor colour = aimed_ ? currentTheme().muted : currentTheme().danger;
    const QPointF tip = view.projection.map(tip_);
    if (sender_ && (!aimed_ || !target_)) {
        const QLineF shaft(view.projection.map(start().centre(sender_)), tip);
        for (QPolygonF& piece : shapes::visiblePieces(QPolygonF({shaft.p1(), shaft.p2()}), view.rect)) {
            scene.add(Path{.points = std::move(piece), .stroke = {.colour = colour, .width = 1.8, .dashed = true}});
        }
        scene.add(shapes::arrowhead(shaft, colour));
    }
    if (const QString words = advice(); !words.isEmpty()) {
        view_->addTip(scene, slot_ && aimed_ ? QPointF(view.rect.center().x(), view.rect.bottom() + 20) : tip, words,
                      colour);
    }
}

} // namespace lightcone
