#pragma once

#include "import/log/log_builder.h"

namespace lightcone {

/// A draft's records in the order that they were written, and what their logged clocks say of each other. Nothing here
/// takes the clocks to be right.
class LoggedClocks {
public:
    /// How a record's clock agrees with its having received from another.
    enum class Fit : std::uint8_t {
        Exact,
        Raised, ///< Exact but for 1 more in the sender's entry; a Lamport stamp that is higher than it need be.
        Wrong,
    };

    explicit LoggedClocks(const LogDraft& draft);

    [[nodiscard]] const LogDraft& draft() const { return *draft_; }
    [[nodiscard]] Records::Stamps stamps() const { return draft_->records->stamps(); }
    [[nodiscard]] ProcessId hostOf(EventId record) const { return draft_->trace.processOf(record); }
    [[nodiscard]] Count counter(EventId record) const { return draft_->counters[record]; }
    /// As in the files, unless the host's counters are 1, 2, 3 in another order: then the lines were only shuffled.
    [[nodiscard]] const std::vector<EventId>& line(ProcessId host) const { return lines_[host]; }
    /// Every line's records, with the hosts taking turns as they do in the files.
    [[nodiscard]] const std::vector<EventId>& all() const { return all_; }
    [[nodiscard]] std::size_t position(EventId record) const { return positions_[record]; }
    [[nodiscard]] EventId previous(EventId record) const {
        return position(record) > 0 ? line(hostOf(record))[position(record) - 1] : EventId();
    }
    /// Another host's entry rose, or a Lamport stamp rose by more than 1.
    [[nodiscard]] bool hasNews(EventId record) const { return hasNews_[record.index()]; }

    /// Valid until the next call.
    const Table<ProcessId, Count>& clockOf(EventId record) { return spread(record, asked_); }
    Fit fitOf(EventId cause, EventId record);
    /// The record that a vector clock's news exactly come from, if there is one.
    EventId sourceOf(EventId record);

private:
    /// Zeros for no record.
    const Table<ProcessId, Count>& spread(EventId record, Table<ProcessId, Count>& clock);
    void findNews();

    const LogDraft* draft_;
    Table<ProcessId, std::vector<EventId>> lines_;
    std::vector<EventId> all_;
    Table<EventId, std::uint32_t> positions_;
    std::vector<bool> hasNews_;
    std::vector<Records::Entry> entries_;
    Table<ProcessId, Count> asked_;
    Table<ProcessId, Count> before_;
    Table<ProcessId, Count> after_;
    Table<ProcessId, Count> carried_;
};

/// The records of a line that have that counter. It ends in good time even if a wrong clock leaves them unsorted.
std::span<const EventId> withCounter(const LoggedClocks& clocks, std::span<const EventId> line, Count counter);

} // namespace lightcone
