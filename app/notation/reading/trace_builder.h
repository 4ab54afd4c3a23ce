#pragma once

#include "notation/reading/look_clauses.h"

#include <lightcone/causality/execution.h>

#include <QHash>

namespace lightcone {

/// A remark whose events are still names, since they may stand further down.
struct PendingRemark {
    Remark remark;
    std::vector<Mention> compared;
    std::vector<Mention> cut;
    qsizetype offset = 0; ///< Of its text.
};

/// Gathers a file's statements into a trace, resolves their names, and says where the file is wrong by `ReadError`.
class TraceBuilder {
public:
    explicit TraceBuilder(QStringView text) : text_(text) {}

    Trace& trace() { return trace_; }
    ProcessId useProcess(const Mention& process);
    ProcessId declareProcess(const Mention& process, ClockSettings clocks, qsizetype vectorOffset);
    /// `event` may have no name.
    EventId addEvent(ProcessId process, const Mention& event);
    void setTime(EventId event, Millis time, qsizetype offset);
    void addOperation(EventId event, Operation operation, qsizetype offset);
    /// To the last event: its clock as a log gave it, and a field.
    void setLogged(const std::vector<std::pair<Mention, Count>>& clock, qsizetype offset);
    void setStamped(std::optional<Count> stamp, qsizetype offset);
    void setNamed() { records_->setArrows(Records::Arrows::ByNames); }
    void addField(const QString& name, const QString& value);
    MessageId send(EventId event, const Mention& message);
    void receive(EventId event, Mention message);
    /// The message's id is known only after `finish`.
    void labelMessage(Mention message, Text label, MessageLook look);
    /// Returns how many kinds there were before.
    std::size_t declareKind(const Mention& name, MessageKind kind);
    void setLook(EventId event, PendingLook look);
    /// Returns how many remarks the event had before.
    std::size_t addRemark(EventId event, PendingRemark remark);

    /// Gives the lanes their final order. It comes after the last process, and before `finish`.
    void resolveProcesses();
    /// By its own name or its automatic one, or none. It comes after the last event.
    EventId findEvent(const QString& name);
    Execution finish();
    /// In the order of the `labelMessage` calls.
    [[nodiscard]] const std::vector<MessageId>& labelledMessages() const { return labelled_; }

private:
    void addRecord(Records::Stamps stamps, std::span<const Records::Entry> clock, qsizetype offset);
    struct ProcessEntry {
        qsizetype firstUse = 0;
        std::optional<qsizetype> declaration;
        qsizetype vectorOffset = 0;
        ClockSettings clocks;
    };
    struct EventEntry {
        qsizetype offset = 0;
        qsizetype timeOffset = 0;
    };
    struct SendEntry {
        MessageId message;
        qsizetype offset = 0;
    };

    void resolveMessages();
    /// A run may lose an event whenever its scenario changes, so only in a drawing is a missing one an error.
    EventId mentionedEvent(const Mention& event);
    void resolveRemarks();
    void resolveLooks();
    [[nodiscard]] MessageId sentMessage(const Mention& message) const;
    [[nodiscard]] qsizetype offsetOf(const Problem& problem) const;
    template <class Twice>
    [[noreturn]] void failTwice(const Mention& second, qsizetype firstOffset) const;

    QStringView text_;
    Trace trace_;
    std::shared_ptr<Records> records_ = std::make_shared<Records>();
    QHash<QString, ProcessId> processIds_;
    Table<ProcessId, ProcessEntry> processes_;
    std::vector<ProcessId> declared_;
    QHash<QString, EventId> eventIds_;
    bool hasAutomaticNames_ = false;
    Table<EventId, EventEntry> events_;
    std::map<EventId, std::vector<Operation>> operations_;
    std::map<EventId, std::vector<qsizetype>> operationOffsets_;
    QHash<QString, SendEntry> sends_;
    std::vector<std::pair<EventId, Mention>> receives_;
    std::vector<std::tuple<Mention, Text, MessageLook>> labels_;
    QHash<QString, qsizetype> kindOffsets_;
    std::vector<std::pair<EventId, PendingLook>> looks_;
    std::vector<MessageId> labelled_;
    std::map<EventId, std::vector<PendingRemark>> remarks_;
};

} // namespace lightcone
