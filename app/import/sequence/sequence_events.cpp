#include "import/sequence/sequence_events.h"

#include "import/sequence/sequence_faults.h"

namespace lightcone {

void SequenceEvents::addNote(ProcessId process, const QString& text) {
    trace_->setLabel(addEvent(process), Text::plain(text.toStdString()));
}

void SequenceEvents::addNote(ProcessId process, const QString& text, const sequence::Mark& mark, qsizetype offset) {
    const EventId event = addReceiver(process);
    lanes_[process].noted = event;
    if (const auto waiting = early_.extract({process, mark.name})) {
        for (const Early& early : waiting.mapped()) {
            trace_->addReceipt(early.message, event);
        }
    }
    QString label = text;
    if ((label + ' ').startsWith(mark.name + ' ') && !eventNames_.contains(mark.name)) {
        eventNames_.insert(mark.name);
        trace_->setName(event, mark.name.toStdString());
        label.remove(0, mark.name.size() + 1);
    } else {
        warn_(faults::StaleMark{.name = mark.name}, offset);
    }
    trace_->setLabel(event, Text::plain(label.toStdString()));
}

void SequenceEvents::addArrow(const Arrow& arrow) {
    if (arrow.from == arrow.to && arrow.copies.empty() && !arrow.isLost) {
        addNote(arrow.from, arrow.text);
        return;
    }
    const MessageId message = trace_->addMessage(addEvent(arrow.from));
    trace_->setLabel(message, Text::plain(arrow.text.toStdString()));
    if (arrow.isLost) {
        trace_->setHeading(message, arrow.to);
        return;
    }
    std::vector<ProcessId> receivers = arrow.copies;
    receivers.insert(receivers.begin(), arrow.to);
    for (const ProcessId receiver : receivers) {
        if (arrow.slant > 0) {
            slanted_.emplace(arrow.slant, std::pair(message, receiver));
        } else {
            trace_->addReceipt(message, addEvent(receiver));
        }
    }
}

void SequenceEvents::land() {
    for (const auto& [slant, arrival] : std::exchange(slanted_, {})) {
        trace_->addReceipt(arrival.first, addEvent(arrival.second));
    }
}

void SequenceEvents::addArrow(const Arrow& arrow, const sequence::Mark& mark) {
    const MessageId message = messageOf(arrow, mark);
    if (arrow.isLost) {
        trace_->setHeading(message, mark.isAimless && arrow.to == arrow.from ? ProcessId() : arrow.to);
    } else if (mark.arrival.isEmpty()) {
        lanes_[arrow.to].arriving.push_back(message);
    } else if (eventNames_.contains(mark.arrival)) {
        lanes_[arrow.to].arriving.push_back(message);
        warn_(faults::StaleMark{.name = mark.name}, arrow.offset);
    } else {
        early_[{arrow.to, mark.arrival}].push_back({.message = message, .offset = arrow.offset});
    }
}

void SequenceEvents::finish() {
    land();
    for (const auto& [process, lane] : lanes_) {
        if (!lane.arriving.empty()) {
            addReceiver(process);
        }
    }
    for (const auto& [awaited, arrows] : early_) {
        const EventId event = addEvent(awaited.first);
        for (const Early& early : arrows) {
            trace_->addReceipt(early.message, event);
            warn_(faults::NoArrival{.event = awaited.second}, early.offset);
        }
    }
}

/// Arrows above it that still lack a note arrive first, at an event of their own.
EventId SequenceEvents::addEvent(ProcessId process) {
    if (!lanes_[process].arriving.empty()) {
        addReceiver(process);
    }
    return addReceiver(process);
}

EventId SequenceEvents::addReceiver(ProcessId process) {
    last_ = trace_->addEvent(process);
    for (const MessageId message : std::exchange(lanes_[process], {}).arriving) {
        trace_->addReceipt(message, last_);
    }
    return last_;
}

/// The arrows of a multicast share their mark's name, their sender and their text.
MessageId SequenceEvents::messageOf(const Arrow& arrow, const sequence::Mark& mark) {
    const Lane& lane = lanes_[arrow.from];
    const EventId sender = lane.noted && lane.arriving.empty() ? lane.noted : addEvent(arrow.from);
    const QString& words = arrow.text;
    const std::string label = words == mark.name && !mark.isLabelled ? std::string() : words.toStdString();
    const MessageId known = messages_.value(mark.name);
    // A copy that is lost beside one that arrives can only be shown as a message of its own.
    if (known && !arrow.isLost && !trace_->heading(known) && trace_->sender(known) == sender &&
        trace_->label(known, {}) == label) {
        return known;
    }
    const MessageId message = trace_->addMessage(sender, known ? std::string() : mark.name.toStdString());
    trace_->setLabel(message, Text::plain(label));
    if (known) {
        warn_(faults::StaleMark{.name = mark.name}, arrow.offset);
    } else {
        messages_.insert(mark.name, message);
    }
    return message;
}

} // namespace lightcone
