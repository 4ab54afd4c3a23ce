#pragma once

#include <lightcone/trace/trace.h>

#include <QString>

#include <unordered_set>

namespace lightcone {

/// The names that events and messages go by: their own, or ones made from where they stand.
/// The trace must outlive it, unchanged.
class Names {
public:
    explicit Names(const Trace& trace);

    [[nodiscard]] QString of(ProcessId process) const;
    [[nodiscard]] QString of(EventId event) const;
    [[nodiscard]] QString of(MessageId message) const;
    /// In UTF-8, which is quicker where every name is wanted.
    [[nodiscard]] std::string utf8(EventId event) const;
    [[nodiscard]] std::string utf8(MessageId message) const;

    /// The event with that name; else the N-th on a process for `PROCESS#N`, or the record with the logged counter N
    /// for `HOST@N`. None if there is no such event.
    [[nodiscard]] EventId findEvent(const QString& reference) const;
    /// The first of m1, m2, ... that no message goes by.
    [[nodiscard]] std::string freeMessageName() const;
    /// The name that continues the processes' own pattern: C after B, P3 after P2.
    [[nodiscard]] std::string freeProcessName() const;

private:
    [[nodiscard]] std::string madeName(ProcessId process, std::size_t position) const;

    const Trace* trace_;
    std::unordered_set<std::string_view> takenByEvents_; ///< Only those that a made name could clash with.
    Table<ProcessId, std::string> stems_;
    Table<ProcessId, ProcessId> twins_; ///< The lane above with the same stem, as A is for a.
    Table<EventId, std::uint32_t> positions_;
    Table<MessageId, std::uint32_t> messageNumbers_;
    std::uint32_t freeMessageNumber_ = 0;
};

} // namespace lightcone
