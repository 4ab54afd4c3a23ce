#pragma once

#include "analysis/analysis.h"

namespace lightcone {

/// Two readings of a text share no ids, so what one holds is found in the other by name; none if it is not there.
/// Between two runs, whose generated names shift with every edit, an event goes by the part that it plays instead:
/// B's receipt of A's second request, say. Both analyses must outlive it.
class Namesakes {
public:
    Namesakes(const Analysis& from, const Analysis& to) : from_(&from), to_(&to) {}

    EventId operator()(EventId event) const;
    ProcessId operator()(ProcessId process) const;
    /// Only a run's messages have namesakes.
    MessageId operator()(MessageId message) const;

private:
    [[nodiscard]] bool areRuns() const { return from_->trace().enactment() && to_->trace().enactment(); }

    const Analysis* from_;
    const Analysis* to_;
    mutable std::optional<Table<EventId, EventId>> players_;
};

/// Of every event at once.
Table<EventId, EventId> namesakes(const Analysis& from, const Analysis& to);

} // namespace lightcone
