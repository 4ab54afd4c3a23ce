#pragma once

#include <lightcone/causality/edits.h>

namespace lightcone::edits {

/// A trace in the middle of an edit. It remembers when each event should happen, and settles the times at the end.
class Draft {
public:
    explicit Draft(const Execution& before) : before_(before), trace_(before.trace()) { trace_.setEnactment(nullptr); }

    Trace& trace() { return trace_; }
    /// The event at that endpoint, made if need be.
    EventId eventAt(Endpoint endpoint);
    void place(EventId event, std::size_t position, Millis time);
    /// Pushes effects after their causes, and states the times that would otherwise drift.
    Result<Execution> settle() &&;

private:
    [[nodiscard]] Millis gapBetween(EventId cause, EventId effect, MessageId message) const;

    Execution before_;
    Trace trace_;
    std::map<EventId, Millis> placed_;
};

} // namespace lightcone::edits
