#include "notation/reading/trace_builder.h"

#include "base/files.h"
#include "notation/names.h"
#include "notation/reading/syntax_faults.h"
#include "notation/references.h"
#include "notation/trace_faults.h"

namespace lightcone {
namespace {

/// What an author says of an event, on top of what a run has.
EventLook laidOver(const EventLook& made, EventLook given) {
    given.colour = given.colour != Colour::Usual ? given.colour : made.colour;
    given.shape = given.shape != EventShape::Usual ? given.shape : made.shape;
    given.turn = given.turn != Turn::None ? given.turn : made.turn;
    std::ranges::copy(made.bars, std::back_inserter(given.bars));
    std::ranges::copy(made.cuts, std::back_inserter(given.cuts));
    return given;
}

} // namespace

template <class Twice>
void TraceBuilder::failTwice(const Mention& second, qsizetype firstOffset) const {
    throw ReadError(second.offset, Twice{second.name, placeOf(text_, firstOffset).line});
}

ProcessId TraceBuilder::useProcess(const Mention& process) {
    ProcessId& id = processIds_[process.name];
    if (!id) {
        if (trace_.laneCount() == limits::processes) {
            throw ReadError(process.offset, faults::TraceTooLarge{});
        }
        id = trace_.addProcess(process.name.toStdString());
        processes_.append({.firstUse = process.offset});
    }
    return id;
}

ProcessId TraceBuilder::declareProcess(const Mention& process, ClockSettings clocks, qsizetype vectorOffset) {
    const ProcessId id = useProcess(process);
    ProcessEntry& entry = processes_[id];
    if (entry.declaration) {
        failTwice<faults::NameUsedTwice>(process, *entry.declaration);
    }
    entry.declaration = process.offset;
    entry.vectorOffset = vectorOffset;
    entry.clocks = std::move(clocks);
    return declared_.emplace_back(id);
}

EventId TraceBuilder::addEvent(ProcessId process, const Mention& event) {
    if (events_.size() == limits::events || (events_.size() + 1) * trace_.laneCount() > limits::vectorEntries) {
        throw ReadError(event.offset, faults::TraceTooLarge{});
    }
    const EventId id = trace_.addEvent(process, event.name.toStdString());
    events_.append({.offset = event.offset});
    if (!event.name.isEmpty()) {
        const EventId first = std::exchange(eventIds_[event.name], id);
        if (first) {
            failTwice<faults::NameUsedTwice>(event, events_[first].offset);
        }
    }
    return id;
}

void TraceBuilder::setTime(EventId event, Millis time, qsizetype offset) {
    if (trace_.at(event)) {
        throw ReadError(offset, faults::Repeated{.keyword = "at"});
    }
    trace_.setAt(event, time);
    events_[event].timeOffset = offset;
}

void TraceBuilder::addOperation(EventId event, Operation operation, qsizetype offset) {
    operations_[event].push_back(std::move(operation));
    operationOffsets_[event].push_back(offset);
}

void TraceBuilder::addRecord(Records::Stamps stamps, std::span<const Records::Entry> clock, qsizetype offset) {
    const EventId event(events_.size() - 1);
    if (records_->has(event)) {
        throw ReadError(offset, faults::Repeated{.keyword = stamps == Records::Stamps::Vector ? "logged" : "stamped"});
    }
    if (records_->size() > 0 && records_->stamps() != stamps) {
        throw ReadError(offset, faults::MixedStamps{});
    }
    records_->setStamps(stamps);
    records_->add(event, clock);
}

void TraceBuilder::setLogged(const std::vector<std::pair<Mention, Count>>& clock, qsizetype offset) {
    std::vector<Records::Entry> entries;
    entries.reserve(clock.size());
    for (const auto& [host, count] : clock) {
        entries.push_back({.host = useProcess(host), .count = count});
    }
    addRecord(Records::Stamps::Vector, entries, offset);
}

void TraceBuilder::setStamped(std::optional<Count> stamp, qsizetype offset) {
    const Records::Entry entry{.host = trace_.processOf(EventId(events_.size() - 1)), .count = stamp.value_or(0)};
    addRecord(stamp ? Records::Stamps::Lamport : Records::Stamps::None, {&entry, stamp ? 1U : 0U}, offset);
    setNamed();
}

void TraceBuilder::addField(const QString& name, const QString& value) {
    records_->addField(EventId(events_.size() - 1), {.name = name.toStdString(), .value = value.toStdString()});
}

MessageId TraceBuilder::send(EventId event, const Mention& message) {
    SendEntry& entry = sends_[message.name];
    if (entry.message) {
        failTwice<faults::SentTwice>(message, entry.offset);
    }
    entry = {.message = trace_.addMessage(event, message.name.toStdString()), .offset = message.offset};
    return entry.message;
}

void TraceBuilder::receive(EventId event, Mention message) {
    receives_.emplace_back(event, std::move(message));
}

void TraceBuilder::labelMessage(Mention message, Text label, MessageLook look) {
    labels_.emplace_back(std::move(message), std::move(label), std::move(look));
}

std::size_t TraceBuilder::declareKind(const Mention& name, MessageKind kind) {
    if (kindOffsets_.contains(name.name)) {
        failTwice<faults::NameUsedTwice>(name, kindOffsets_.value(name.name));
    }
    kindOffsets_.insert(name.name, name.offset);
    trace_.preamble().kinds.push_back(std::move(kind));
    return trace_.preamble().kinds.size() - 1;
}

void TraceBuilder::setLook(EventId event, PendingLook look) {
    if (look.look != EventLook()) {
        looks_.emplace_back(event, std::move(look));
    }
}

std::size_t TraceBuilder::addRemark(EventId event, PendingRemark remark) {
    remarks_[event].push_back(std::move(remark));
    return remarks_[event].size() - 1;
}

Execution TraceBuilder::finish() {
    resolveMessages();
    resolveRemarks();
    resolveLooks();
    trace_.setRecords(records_);
    for (auto& [event, operations] : operations_) {
        trace_.setOperations(event, std::move(operations));
    }
    auto execution = Execution::of(trace_);
    if (!execution) {
        throw ReadError(offsetOf(execution.error()), causeOf(execution.error(), trace_));
    }
    return *execution;
}

void TraceBuilder::resolveProcesses() {
    for (const ProcessId id : trace_.processes()) {
        if (!declared_.empty() && !processes_[id].declaration) {
            throw ReadError(processes_[id].firstUse, faults::UnknownProcess{.name = processIds_.key(id)});
        }
    }
    for (std::size_t lane = 0; lane < declared_.size(); ++lane) {
        trace_.moveProcess(declared_[lane], lane);
    }
    for (const ProcessId id : declared_) {
        trace_.setClocks(id, processes_[id].clocks);
    }
}

MessageId TraceBuilder::sentMessage(const Mention& message) const {
    const MessageId id = sends_.value(message.name).message;
    if (!id) {
        throw ReadError(message.offset, faults::NeverSent{.message = message.name});
    }
    return id;
}

void TraceBuilder::resolveMessages() {
    for (const auto& [event, message] : receives_) {
        trace_.addReceipt(sentMessage(message), event);
    }
    for (const auto& [message, label, look] : labels_) {
        const MessageId id = labelled_.emplace_back(sentMessage(message));
        if (!trace_.label(id).empty() || trace_.look(id) != MessageLook()) {
            throw ReadError(message.offset, faults::Repeated{.keyword = "message " + message.name});
        }
        trace_.setLabel(id, label);
        trace_.setLook(id, look);
    }
}

EventId TraceBuilder::findEvent(const QString& name) {
    if (!hasAutomaticNames_) {
        hasAutomaticNames_ = true;
        eventIds_.clear();
        const Names names(trace_);
        for (const ProcessId process : trace_.processes()) {
            for (const EventId event : trace_.process(process).events) {
                eventIds_.insert(names.of(event), event);
            }
        }
    }
    return eventIds_.value(name);
}

EventId TraceBuilder::mentionedEvent(const Mention& event) {
    const EventId found = findEvent(event.name);
    if (!found && !trace_.enactment()) {
        throw ReadError(event.offset, faults::UnknownEvent{.name = event.name});
    }
    return found;
}

void TraceBuilder::resolveLooks() {
    std::erase_if(looks_, [this](const auto& row) { return !trace_.has(row.first); });
    for (auto& [event, pending] : looks_) {
        for (std::size_t index = 0; index < pending.barEnds.size(); ++index) {
            const Mention& end = pending.barEnds[index];
            const EventId until = end.name.isEmpty() ? EventId() : mentionedEvent(end);
            if (until && trace_.processOf(until) != trace_.processOf(event)) {
                throw ReadError(end.offset, faults::BarLeavesItsLine{.end = end.name});
            }
            pending.look.bars[index].until = until;
        }
        trace_.setLook(event, laidOver(trace_.look(event), std::move(pending.look)));
    }
}

void TraceBuilder::resolveRemarks() {
    if (remarks_.empty()) {
        return;
    }
    const Names names(trace_);
    const auto resolve = [&](const std::vector<Mention>& mentions) {
        std::vector<EventId> events;
        events.reserve(mentions.size());
        for (const Mention& mention : mentions) {
            events.push_back(mentionedEvent(mention));
        }
        std::erase(events, EventId());
        return events;
    };
    for (auto& [event, pending] : remarks_) {
        std::vector<Remark> remarks;
        for (auto& [remark, compared, cut, offset] : pending) {
            remark.compared = resolve(compared);
            remark.cut = resolve(cut);
            Fallible<Remark> tied = remark.referents ? withReferences(std::move(remark), names) : std::move(remark);
            if (!tied) {
                throw ReadError(offset, tied.error().cause);
            }
            remarks.push_back(std::move(*tied));
        }
        trace_.setRemarks(event, std::move(remarks));
    }
}

qsizetype TraceBuilder::offsetOf(const Problem& problem) const {
    if (const auto* loop = std::get_if<CausalLoop>(&problem)) {
        return events_[loop->events.front()].offset;
    }
    if (const auto* backward = std::get_if<TimeRunsBackward>(&problem)) {
        return events_[backward->effect].timeOffset;
    }
    if (const auto* vector = std::get_if<WrongVectorLength>(&problem)) {
        return processes_[vector->process].vectorOffset;
    }
    if (const auto* bad = std::get_if<BadOperation>(&problem)) {
        return operationOffsets_.at(bad->event)[bad->operation];
    }
    return 0;
}

} // namespace lightcone
