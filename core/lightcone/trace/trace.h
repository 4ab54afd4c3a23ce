#pragma once

#include <lightcone/trace/ids.h>
#include <lightcone/trace/looks.h>
#include <lightcone/trace/notation.h>
#include <lightcone/trace/operation.h>
#include <lightcone/trace/records.h>
#include <lightcone/trace/remark.h>
#include <lightcone/trace/rules.h>
#include <lightcone/trace/shared.h>
#include <lightcone/trace/text.h>

#include <map>
#include <optional>
#include <span>

namespace lightcone {

namespace protocol {
struct Enactment;
} // namespace protocol

struct Process {
    std::string name;
    ClockSettings clocks;
    std::vector<EventId> events;
};

struct Receipt {
    MessageId message;
    EventId event;

    bool operator==(const Receipt&) const = default;
};

/// What holds for a whole trace.
struct Preamble {
    Text title;
    Rules rules;
    Notation notation;
    std::string dataType; ///< One of `dataTypes()`, or empty.
    DataSettings data;
    std::vector<std::string> clocks; ///< The names of those to show at first, or empty for the usual ones.
    std::vector<MessageKind> kinds;
    std::map<std::string, Text> words; ///< How words in values and processes' names are shown in other languages.

    bool operator==(const Preamble&) const = default;
};

/// Processes, their events and the messages between them: a value that is cheap to copy and holds no stamp.
/// Its own functions check nothing, so that it can be built in any order; `Execution::of` checks the whole.
class Trace {
public:
    [[nodiscard]] const Preamble& preamble() const { return preamble_; }
    Preamble& preamble() { return preamble_; }

    /// In the order of lanes and of vector entries.
    [[nodiscard]] std::span<const ProcessId> processes() const { return lanes_; }
    [[nodiscard]] const Process& process(ProcessId id) const { return processes_[id]; }
    [[nodiscard]] const Process& lane(std::size_t index) const { return processes_[lanes_[index]]; }
    [[nodiscard]] std::size_t laneCount() const { return lanes_.size(); }
    [[nodiscard]] std::size_t laneOf(ProcessId id) const;
    [[nodiscard]] bool has(ProcessId id) const { return laneOf(id) < lanes_.size(); }
    [[nodiscard]] ProcessId findProcess(std::string_view name) const;
    /// The process that orders the writes of a store with revisions: the chosen one, or else the first.
    [[nodiscard]] ProcessId home() const { return has(home_) || lanes_.empty() ? home_ : lanes_.front(); }
    [[nodiscard]] ProcessId chosenHome() const { return home_; }
    void setHome(ProcessId id) { home_ = id; }
    ProcessId addProcess(std::string name);
    void setName(ProcessId id, std::string name) { processes_[id].name = std::move(name); }
    void setClocks(ProcessId id, ClockSettings clocks) { processes_[id].clocks = std::move(clocks); }
    void moveProcess(ProcessId id, std::size_t lane);
    void removeProcess(ProcessId id);

    [[nodiscard]] std::size_t eventCount() const;
    /// One more than the largest event id ever given: the size of a table over events.
    [[nodiscard]] std::size_t eventIdLimit() const { return events_.size(); }
    [[nodiscard]] bool has(EventId id) const { return events_.covers(id) && events_[id].process; }
    [[nodiscard]] ProcessId processOf(EventId id) const { return events_[id].process; }
    [[nodiscard]] std::string_view name(EventId id) const { return texts_.view(events_[id].name); }
    [[nodiscard]] Text label(EventId id) const { return texts_.load(events_[id].label); }
    [[nodiscard]] std::string_view label(EventId id, std::string_view language) const {
        return texts_.view(events_[id].label, language);
    }
    /// The true time that was stated for the event, if any.
    [[nodiscard]] std::optional<Millis> at(EventId id) const {
        return events_[id].at == untimed ? std::nullopt : std::optional(events_[id].at);
    }
    [[nodiscard]] std::span<const Operation> operations(EventId id) const;
    [[nodiscard]] const std::map<EventId, std::vector<Operation>>& operations() const { return *operations_; }
    /// Whether the event, or any event, has an operation of that name.
    [[nodiscard]] bool performs(EventId id, std::string_view operation) const;
    [[nodiscard]] bool performs(std::string_view operation) const;
    /// How many records that a log lacks the event stands in for; 0 for a real event.
    [[nodiscard]] Count missing(EventId id) const;
    /// What a tick of the event adds to its vector: 1, but more for a stand-in and none for a repeated record.
    [[nodiscard]] Count stride(EventId id) const;
    /// The narration after an event, or for `EventId()` the opening.
    [[nodiscard]] std::span<const Remark> remarks(EventId id) const;
    [[nodiscard]] const std::map<EventId, std::vector<Remark>>& remarks() const { return *remarks_; }
    [[nodiscard]] const EventLook& look(EventId id) const;
    /// Only those that are not the usual one.
    [[nodiscard]] const std::map<EventId, EventLook>& eventLooks() const { return *eventLooks_; }
    /// What a log said of its events. Empty for a trace that was drawn.
    [[nodiscard]] const Records& records() const { return *records_; }
    void setRecords(std::shared_ptr<const Records> records) { records_ = std::move(records); }
    /// The run that it was made from, or null. An edit that changes its events must drop that.
    [[nodiscard]] const std::shared_ptr<const protocol::Enactment>& enactment() const { return enactment_; }
    void setEnactment(std::shared_ptr<const protocol::Enactment> enactment) { enactment_ = std::move(enactment); }

    EventId addEvent(ProcessId process, std::string_view name = {});
    void setName(EventId id, std::string_view name) { events_[id].name = texts_.store(Text::plain(name)); }
    void setLabel(EventId id, const Text& label) { events_[id].label = texts_.store(label); }
    /// Untagged UTF-8.
    void setLabel(EventId id, std::string_view label) { events_[id].label = texts_.store(label); }
    void setAt(EventId id, std::optional<Millis> at) { events_[id].at = at.value_or(untimed); }
    void setOperations(EventId id, std::vector<Operation> operations);
    void setRemarks(EventId id, std::vector<Remark> remarks);
    void setLook(EventId id, EventLook look);
    /// Makes the event the `position`-th of its process, from 0.
    void moveEvent(EventId id, std::size_t position);
    /// Gives a process's events a new order. `events` holds each of them once.
    void arrange(ProcessId id, std::vector<EventId> events) { processes_[id].events = std::move(events); }
    /// What the event sent goes with it. What only it received becomes lost.
    void removeEvent(EventId id);
    void removeEvents(std::span<const EventId> events);

    [[nodiscard]] std::size_t messageIdLimit() const { return messages_.size(); }
    [[nodiscard]] bool has(MessageId id) const { return messages_.covers(id) && messages_[id].sender; }
    [[nodiscard]] std::vector<MessageId> messages() const;
    [[nodiscard]] EventId sender(MessageId id) const { return messages_[id].sender; }
    /// Where the message was going, which counts only if nobody receives it.
    [[nodiscard]] ProcessId heading(MessageId id) const { return messages_[id].heading; }
    [[nodiscard]] std::string_view name(MessageId id) const { return texts_.view(messages_[id].name); }
    [[nodiscard]] Text label(MessageId id) const { return texts_.load(messages_[id].label); }
    [[nodiscard]] std::string_view label(MessageId id, std::string_view language) const {
        return texts_.view(messages_[id].label, language);
    }
    [[nodiscard]] std::span<const Receipt> receipts() const { return receipts_; }
    [[nodiscard]] const MessageLook& look(MessageId id) const;
    [[nodiscard]] const std::map<MessageId, MessageLook>& messageLooks() const { return *messageLooks_; }
    void setLook(MessageId id, MessageLook look);
    MessageId addMessage(EventId sender, std::string_view name = {});
    void setName(MessageId id, std::string_view name) { messages_[id].name = texts_.store(Text::plain(name)); }
    void setLabel(MessageId id, const Text& label) { messages_[id].label = texts_.store(label); }
    void setHeading(MessageId id, ProcessId heading) { messages_[id].heading = heading; }
    void addReceipt(MessageId message, EventId event) { receipts_.push_back({.message = message, .event = event}); }
    /// Its events stay. A message left with no receipt is lost on the way to that process.
    void removeReceipt(Receipt receipt);
    /// Its events stay.
    void removeMessage(MessageId id);

private:
    static constexpr Millis untimed = std::numeric_limits<Millis>::min();

    struct EventRecord {
        Millis at = untimed;
        ProcessId process; ///< None once removed.
        TextRef name{};
        TextRef label{};
    };
    struct MessageRecord {
        EventId sender; ///< None once removed.
        ProcessId heading;
        TextRef name{};
        TextRef label{};
    };

    template <class Predicate>
    void removeReceiptsIf(Predicate doomed);
    void forget(std::span<const EventId> events);
    void passOnLooks(const std::map<EventId, EventId>& heirs);

    Preamble preamble_;
    Table<ProcessId, Process> processes_;
    std::vector<ProcessId> lanes_;
    ProcessId home_;
    Table<EventId, EventRecord> events_;
    Table<MessageId, MessageRecord> messages_;
    std::vector<Receipt> receipts_;
    TextArena texts_;
    std::shared_ptr<const Records> records_ = std::make_shared<const Records>();
    std::shared_ptr<const protocol::Enactment> enactment_;
    Shared<std::map<EventId, std::vector<Operation>>> operations_;
    Shared<std::map<EventId, std::vector<Remark>>> remarks_;
    Shared<std::map<EventId, EventLook>> eventLooks_;
    Shared<std::map<MessageId, MessageLook>> messageLooks_;
};

/// The last events inside each cut that the figure keeps, by its name.
std::map<std::string, std::vector<EventId>> keptCuts(const Trace& trace);

} // namespace lightcone
