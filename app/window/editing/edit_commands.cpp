#include "window/editing/edit_commands.h"

#include "document/placement.h"
#include "document/scenario_refusals.h"
#include "window/editing/inline_editor.h"
#include "window/editing/message_gesture.h"

namespace lightcone {

void EditCommands::addProcess() const {
    const bool isAdded = editor_->perform(intents::AddProcess{});
    if (isAdded) {
        view_->revealFocus();
        view_->setFocus();
    }
}

void EditCommands::addEvent(const edits::Spot& spot) const {
    editor_->perform(intents::AddEvent{.spot = spot});
}

edits::Spot EditCommands::spotAfterFocus() const {
    const Layout& layout = *editor_->state().committed();
    const CausalOrder& order = editor_->state().execution().order();
    const Selection& selection = editor_->state().selection();
    if (const auto process = selection.focused<ProcessId>()) {
        return spotInGap(layout, editor_->state().trace().laneOf(process), 0);
    }
    const auto message = selection.focused<MessageId>();
    const auto event = message ? order.sender(message) : selection.focused<EventId>();
    return event ? spotInGap(layout, order.lane(event), order.position(event) + 1)
                 : spotInGap(layout, 0, order.laneSize(0));
}

void EditCommands::addEventAfterFocus() const {
    addEvent(spotAfterFocus());
    view_->revealFocus();
}

void EditCommands::beginMessage() const {
    if (!editor_->isEditable()) {
        editor_->explainRefusal();
        return;
    }
    const Selection& selection = editor_->state().selection();
    if (const auto message = selection.focused<MessageId>()) {
        beginDelivery(message);
        return;
    }
    const auto event = selection.focused<EventId>();
    auto gesture = std::make_unique<MessageGesture>(*view_, event ? edits::Endpoint(event) : spotAfterFocus());
    gesture->aimByKeys();
    view_->begin(std::move(gesture));
}

void EditCommands::beginDelivery(MessageId message) const {
    if (!editor_->isEditable()) {
        editor_->explainRefusal();
        return;
    }
    auto gesture = std::make_unique<MessageGesture>(*view_, message);
    gesture->aimByKeys();
    view_->begin(std::move(gesture));
}

void EditCommands::rename() const {
    if (!editor_->isEditable()) {
        editor_->explainRefusal();
        return;
    }
    if (editor_->document().script() && editor_->state().selection().focused<MessageId>()) {
        editor_->notices().refuse({.cause = faults::ProtocolOwnsMessages{}});
        return;
    }
    view_->setFocus();
    view_->revealFocus();
    new InlineEditor(*view_);
}

void EditCommands::remove() const {
    const Selection& selection = editor_->state().selection();
    if (const auto event = selection.focused<EventId>()) {
        const std::vector<EventId> events = selection.groupOf(event);
        editor_->perform(events.size() > 1 ? Intent(intents::RemoveEvents{.events = events})
                                           : intents::RemoveEvent{.event = event});
    } else if (const auto message = selection.focused<MessageId>()) {
        editor_->perform(intents::RemoveMessage{.message = message});
    } else if (const auto process = selection.focused<ProcessId>()) {
        editor_->perform(intents::RemoveProcess{.process = process});
    }
}

void EditCommands::lose(Receipt receipt) const {
    editor_->perform(intents::Lose{.receipt = receipt});
}

bool EditCommands::move(Heading heading) const {
    const Trace& trace = editor_->state().trace();
    const auto event = editor_->state().selection().focused<EventId>();
    const auto process = event ? trace.processOf(event) : editor_->state().selection().focused<ProcessId>();
    if (event && heading.along != 0) {
        editor_->perform(nudge(*editor_->state().committed(), event, heading.along > 0));
    } else if (process && heading.across != 0) {
        if (const std::size_t lane = stepped(trace.laneOf(process), heading.across, trace.laneCount());
            lane != trace.laneOf(process)) {
            editor_->perform(intents::MoveProcess{.process = process, .lane = lane});
        }
    } else {
        return false;
    }
    view_->revealFocus();
    return true;
}

} // namespace lightcone
