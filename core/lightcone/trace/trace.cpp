#include <lightcone/trace/trace.h>

#include <algorithm>

namespace lightcone {
namespace {

template <class Value>
void moveElement(std::vector<Value>& values, std::size_t from, std::size_t to) {
    const auto at = [&](std::size_t index) { return values.begin() + static_cast<std::ptrdiff_t>(index); };
    if (from < to) {
        std::rotate(at(from), at(from + 1), at(to + 1));
    } else {
        std::rotate(at(to), at(from), at(from + 1));
    }
}

template <class Value>
std::span<const Value> rowOf(const std::map<EventId, std::vector<Value>>& table, EventId id) {
    const auto found = table.find(id);
    return found == table.end() ? std::span<const Value>() : found->second;
}

template <class Key, class Row>
void setRow(Shared<std::map<Key, Row>>& table, Key id, Row row) {
    if (row != Row()) {
        std::map<Key, Row>& rows = table.write();
        rows.insert_or_assign(rows.end(), id, std::move(row)); // Ids mostly come in order.
    } else if (table->contains(id)) {
        table.write().erase(id);
    }
}

template <class Key, class Look>
const Look& lookIn(const std::map<Key, Look>& looks, Key id) {
    static const Look usual;
    const auto found = looks.find(id);
    return found == looks.end() ? usual : found->second;
}

} // namespace

std::size_t Trace::laneOf(ProcessId id) const {
    return static_cast<std::size_t>(std::ranges::find(lanes_, id) - lanes_.begin());
}

ProcessId Trace::findProcess(std::string_view name) const {
    const auto found = std::ranges::find_if(lanes_, [&](ProcessId id) { return processes_[id].name == name; });
    return found == lanes_.end() ? ProcessId() : *found;
}

ProcessId Trace::addProcess(std::string name) {
    for (Process& process : processes_) {
        if (!process.clocks.vector.empty()) {
            process.clocks.vector.push_back(0);
        }
    }
    return lanes_.emplace_back(processes_.append({.name = std::move(name)}));
}

void Trace::moveProcess(ProcessId id, std::size_t lane) {
    const std::size_t from = laneOf(id);
    for (Process& process : processes_) {
        if (process.clocks.vector.size() == lanes_.size()) {
            moveElement(process.clocks.vector, from, lane);
        }
    }
    moveElement(lanes_, from, lane);
}

void Trace::removeProcess(ProcessId id) {
    forget(processes_[id].events);
    moveProcess(id, lanes_.size() - 1);
    processes_[id] = {};
    lanes_.pop_back();
    for (Process& process : processes_) {
        if (!process.clocks.vector.empty()) {
            process.clocks.vector.pop_back();
        }
    }
    for (MessageRecord& message : messages_) {
        if (message.heading == id) {
            message.heading = {};
        }
    }
}

std::size_t Trace::eventCount() const {
    std::size_t count = 0;
    for (const Process& process : processes_) {
        count += process.events.size();
    }
    return count;
}

std::span<const Operation> Trace::operations(EventId id) const {
    return rowOf(*operations_, id);
}

bool Trace::performs(EventId id, std::string_view operation) const {
    return std::ranges::count(operations(id), operation, &Operation::name) > 0;
}

bool Trace::performs(std::string_view operation) const {
    return std::ranges::any_of(
        *operations_, [&](const auto& row) { return std::ranges::count(row.second, operation, &Operation::name) > 0; });
}

Count Trace::missing(EventId id) const {
    const auto all = operations(id);
    const auto found = std::ranges::find(all, ops::missing, &Operation::name);
    return found == all.end() ? 0 : static_cast<Count>(found->number(0).value_or(0));
}

Count Trace::stride(EventId id) const {
    return operations_->empty() ? 1 : std::max<Count>(missing(id), performs(id, ops::repeat) ? 0 : 1);
}

std::span<const Remark> Trace::remarks(EventId id) const {
    return rowOf(*remarks_, id);
}

const EventLook& Trace::look(EventId id) const {
    return lookIn(*eventLooks_, id);
}

const MessageLook& Trace::look(MessageId id) const {
    return lookIn(*messageLooks_, id);
}

void Trace::setLook(EventId id, EventLook look) {
    setRow(eventLooks_, id, std::move(look));
}

void Trace::setLook(MessageId id, MessageLook look) {
    setRow(messageLooks_, id, std::move(look));
}

EventId Trace::addEvent(ProcessId process, std::string_view name) {
    const EventId id = events_.append({.process = process, .name = texts_.store(name)});
    processes_[process].events.push_back(id);
    return id;
}

void Trace::setOperations(EventId id, std::vector<Operation> operations) {
    setRow(operations_, id, std::move(operations));
}

void Trace::setRemarks(EventId id, std::vector<Remark> remarks) {
    setRow(remarks_, id, std::move(remarks));
}

void Trace::moveEvent(EventId id, std::size_t position) {
    std::vector<EventId>& events = processes_[processOf(id)].events;
    moveElement(events, static_cast<std::size_t>(std::ranges::find(events, id) - events.begin()), position);
}

/// A bar or a cut that ended at an event which is leaving now ends at its heir.
void Trace::passOnLooks(const std::map<EventId, EventId>& heirs) {
    if (eventLooks_->empty()) {
        return;
    }
    for (auto& [start, look] : eventLooks_.write()) {
        for (Bar& bar : look.bars) {
            bar.until = heirs.contains(bar.until) ? heirs.at(bar.until) : bar.until;
        }
    }
    for (const auto& [leaving, heir] : heirs) {
        if (heir) {
            EventLook grown = look(heir);
            std::ranges::copy(look(leaving).cuts, std::back_inserter(grown.cuts));
            setLook(heir, std::move(grown));
        }
    }
}

void Trace::removeEvent(EventId id) {
    removeEvents({&id, 1});
}

void Trace::removeEvents(std::span<const EventId> events) {
    std::map<ProcessId, std::map<EventId, EventId>> heirsByProcess;
    for (const EventId id : events) {
        heirsByProcess[processOf(id)][id] = {};
    }
    for (auto& [process, heirs] : heirsByProcess) {
        std::vector<EventId> staying;
        std::vector<EventId> leaving;
        for (const EventId id : processes_[process].events) {
            if (heirs.contains(id)) {
                heirs[id] = staying.empty() ? EventId() : staying.back();
            }
            (heirs.contains(id) ? leaving : staying).push_back(id);
        }
        passOnLooks(heirs);
        processes_[process].events = std::move(staying);
        forget(leaving);
    }
}

template <class Predicate>
void Trace::removeReceiptsIf(Predicate doomed) {
    Table<MessageId, ProcessId> lastReceiver(messages_.size());
    std::erase_if(receipts_, [&](const Receipt& receipt) {
        const ProcessId receiver = doomed(receipt);
        if (receiver) {
            lastReceiver[receipt.message] = receiver;
        }
        return static_cast<bool>(receiver);
    });
    for (const Receipt& receipt : receipts_) {
        lastReceiver[receipt.message] = {};
    }
    for (const MessageId id : messages()) {
        if (lastReceiver[id]) {
            messages_[id].heading = lastReceiver[id];
        }
    }
}

/// Drops events of one process, and every mention of them.
void Trace::forget(std::span<const EventId> events) {
    if (events.empty()) {
        return;
    }
    const ProcessId process = processOf(events.front());
    for (const EventId id : events) {
        events_[id] = {};
        setOperations(id, {});
        setRemarks(id, {});
        setLook(id, {});
    }
    const auto gone = [this](EventId id) { return !has(id); };
    for (const MessageId id : messages()) {
        if (gone(sender(id))) {
            messages_[id] = {};
            setLook(id, {});
        }
    }
    std::erase_if(receipts_, [this](const Receipt& receipt) { return !has(receipt.message); });
    removeReceiptsIf([&](const Receipt& receipt) { return gone(receipt.event) ? process : ProcessId(); });
    for (auto& [event, remarks] : remarks_.write()) {
        for (Remark& remark : remarks) {
            std::erase_if(remark.compared, gone);
            std::erase_if(remark.cut, gone);
        }
    }
}

std::vector<MessageId> Trace::messages() const {
    std::vector<MessageId> ids;
    ids.reserve(messages_.size());
    for (std::size_t index = 0; index < messages_.size(); ++index) {
        if (has(MessageId(index))) {
            ids.emplace_back(index);
        }
    }
    return ids;
}

MessageId Trace::addMessage(EventId sender, std::string_view name) {
    return messages_.append({.sender = sender, .name = texts_.store(name)});
}

void Trace::removeReceipt(Receipt receipt) {
    removeReceiptsIf([&](const Receipt& other) { return other == receipt ? processOf(other.event) : ProcessId(); });
}

void Trace::removeMessage(MessageId id) {
    messages_[id] = {};
    setLook(id, {});
    std::erase_if(receipts_, [&](const Receipt& receipt) { return receipt.message == id; });
}

std::map<std::string, std::vector<EventId>> keptCuts(const Trace& trace) {
    std::map<std::string, std::vector<EventId>> cuts;
    for (const auto& [event, look] : trace.eventLooks()) {
        for (const std::string& name : look.cuts) {
            cuts[name].push_back(event);
        }
    }
    return cuts;
}

} // namespace lightcone
