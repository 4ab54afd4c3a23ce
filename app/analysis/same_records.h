#pragma once

#include "analysis/analysis.h"

namespace lightcone {

/// Finds a log's records in another reading of it. Their names and ids shift when earlier records arrive late, so a
/// record goes by its host and its logged clock, and a stand-in by its counter. Both analyses must outlive it.
class SameRecords {
public:
    /// Both were read from a log's own files.
    static bool applies(const Trace& from, const Trace& to);

    SameRecords(const Analysis& from, const Analysis& to) : from_(&from), to_(&to) {}

    /// `host` is the event's own, in the other reading.
    [[nodiscard]] EventId find(EventId event, ProcessId host) const;

private:
    struct Row {
        Count counter = 0;
        std::size_t line = 0;
        EventId event;

        auto operator<=>(const Row&) const = default;
    };

    [[nodiscard]] bool isAlike(EventId record, EventId other) const;
    [[nodiscard]] EventId findNearby(EventId record, ProcessId host) const;
    /// Sorted.
    [[nodiscard]] const std::vector<Row>& rowsOf(ProcessId host) const;

    const Analysis* from_;
    const Analysis* to_;
    mutable std::map<ProcessId, std::vector<Row>> rows_;
};

} // namespace lightcone
