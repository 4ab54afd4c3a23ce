#pragma once

#include "analysis/same_records.h"

namespace lightcone {

/// Two readings of a text share no ids, so what one holds is found in the other by name; none if it is not there.
/// Between two runs, whose generated names shift with every edit, an event goes by the part that it plays instead:
/// B's receipt of A's second request, say. Between two readings of a log, it goes by its record.
/// Both analyses must outlive it.
class Namesakes {
public:
    Namesakes(const Analysis& from, const Analysis& to) : from_(&from), to_(&to), records_(from, to) {}

    EventId operator()(EventId event) const;
    ProcessId operator()(ProcessId process) const;
    /// Only a run's or a log's messages have namesakes.
    MessageId operator()(MessageId message) const;

private:
    [[nodiscard]] bool areRuns() const { return from_->trace().enactment() && to_->trace().enactment(); }

    const Analysis* from_;
    const Analysis* to_;
    SameRecords records_;
    mutable std::optional<Table<EventId, EventId>> players_;
};

/// Of every event at once.
Table<EventId, EventId> namesakes(const Analysis& from, const Analysis& to);

} // namespace lightcone
