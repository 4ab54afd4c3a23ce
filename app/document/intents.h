#pragma once

#include "base/fault.h"

#include <lightcone/causality/edits.h>
#include <lightcone/protocol/enactment.h>

#include <variant>

/// What a gesture or a command asks for, apart from how it is brought about. `change` names it for undo.
namespace lightcone::intents {

struct AddProcess {
    static QString change() { return Tr::tr("add process"); }
};

struct RenameProcess {
    ProcessId process;
    std::string name;
    static QString change() { return Tr::tr("rename process"); }
};

struct MoveProcess {
    ProcessId process;
    std::size_t lane = 0;
    static QString change() { return Tr::tr("move process"); }
};

struct RemoveProcess {
    ProcessId process;
    static QString change() { return Tr::tr("delete process"); }
};

struct AddEvent {
    edits::Spot spot;
    static QString change() { return Tr::tr("add event"); }
};

struct MoveEvent {
    EventId event;
    std::size_t position = 0;
    Millis time = 0;
    static QString change() { return Tr::tr("move event"); }
};

struct RemoveEvent {
    EventId event;
    static QString change() { return Tr::tr("delete event"); }
};

struct Describe {
    std::variant<EventId, MessageId> subject;
    std::string name;
    Text label;
    static QString change() { return Tr::tr("edit name or label"); }
};

/// A new arrow from the event ends there.
struct Send {
    EventId sender;
    edits::Endpoint to;
    static QString change() { return Tr::tr("send message"); }
};

/// A new arrow from the event ends nowhere.
struct SendLost {
    EventId sender;
    ProcessId heading;
    static QString change() { return Send::change(); }
};

/// One more arrow of the message ends there.
struct Deliver {
    MessageId message;
    edits::Endpoint to;
    static QString change() { return Send::change(); }
};

struct Lose {
    Receipt receipt;
    static QString change() { return Tr::tr("lose message"); }
};

struct RemoveMessage {
    MessageId message;
    static QString change() { return Tr::tr("delete message"); }
};

struct SetOperations {
    EventId event;
    std::vector<Operation> operations;
    static QString change() { return Tr::tr("edit operations"); }
};

struct Narrate {
    EventId event; ///< None for the opening.
    std::vector<Remark> remarks;
    Text title;
    static QString change() { return Tr::tr("edit narration"); }
};

struct SetClock {
    ProcessId process;
    ClockSettings clocks;
    static QString change() { return Tr::tr("change clock"); }
};

struct SetRules {
    Rules rules;
    static QString change() { return Tr::tr("change rules"); }
};

struct SetNotation {
    Notation notation;
    static QString change() { return SetRules::change(); }
};

struct SetOpeningClocks {
    std::vector<std::string> keys;
    static QString change() { return SetRules::change(); }
};

struct SetData {
    std::string type;
    DataSettings settings;
    static QString change() { return Tr::tr("change data"); }
};

struct SetHome {
    ProcessId process;
    static QString change() { return SetData::change(); }
};

struct ShiftEvents {
    std::vector<EventId> events;
    Millis by = 0;
    static QString change() { return Tr::tr("move events"); }
};

struct RemoveEvents {
    std::vector<EventId> events;
    static QString change() { return Tr::tr("delete events"); }
};

struct DuplicateEvents {
    std::vector<EventId> events;
    static QString change() { return Tr::tr("duplicate events"); }
};

/// What it does not name keeps its look.
struct Restyle {
    std::map<EventId, EventLook> events;
    std::map<MessageId, MessageLook> messages;
    std::optional<std::vector<MessageKind>> kinds;
    static QString change() { return Tr::tr("change style"); }
};

// Only a scenario has an answer to the rest.

struct GiveInput {
    protocol::Input input;
    static QString change() { return Tr::tr("add input"); }
};

struct ChangeInput {
    EventId event;
    protocol::Call call;
    static QString change() { return Tr::tr("change input"); }
};

/// One more copy of it arrives.
struct DuplicateMessage {
    MessageId message;
    static QString change() { return Tr::tr("duplicate message"); }
};

/// The message, or the timer that fires at the event, takes its usual time again.
struct ResetTiming {
    std::variant<EventId, MessageId> subject;
    static QString change() { return Tr::tr("restore usual timing"); }
};

struct SetPartition {
    std::size_t index = 0;                        ///< Among the scenario's. One past the last adds one.
    std::optional<protocol::Partition> partition; ///< None removes it.
    static QString change() { return Tr::tr("change partition"); }
};

struct SetChannels {
    protocol::Channels channels = protocol::Channels::Any;
    static QString change() { return Tr::tr("change channels"); }
};

struct SetLatency {
    Millis latency = 0;
    static QString change() { return SetChannels::change(); }
};

struct SetFlaw {
    std::string name;
    bool isOn = true;
    static QString change() { return Tr::tr("change flaw"); }
};

struct SetUntil {
    std::optional<Millis> until;
    static QString change() { return Tr::tr("change end of run"); }
};

/// Typing in the user's own script. `Editor::perform` keeps one that has an error, and the last good run with it.
struct SetScript {
    protocol::Script script;
    bool goesOn = true;         ///< It is one step of undo with the typing just before it.
    std::optional<Fault> fault; ///< What is known to be wrong with it, so that it need not be run again.
    static QString change() { return Tr::tr("typing in the script"); }
};

using Intent = std::variant<AddProcess, RenameProcess, MoveProcess, RemoveProcess, AddEvent, MoveEvent, RemoveEvent,
                            Describe, Send, SendLost, Deliver, Lose, RemoveMessage, SetOperations, Narrate, SetClock,
                            SetRules, SetNotation, SetOpeningClocks, SetData, SetHome, ShiftEvents, RemoveEvents,
                            DuplicateEvents, Restyle, GiveInput, ChangeInput, DuplicateMessage, ResetTiming,
                            SetPartition, SetChannels, SetLatency, SetFlaw, SetUntil, SetScript>;

} // namespace lightcone::intents

namespace lightcone {

using intents::Intent;

} // namespace lightcone
