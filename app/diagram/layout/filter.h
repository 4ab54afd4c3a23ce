#pragma once

#include "analysis/analysis.h"

namespace lightcone {

/// What a diagram leaves out. It changes no stamp and no verdict.
struct Filter {
    std::vector<ProcessId> hidden;
    EventId from;           ///< Only this event and its future are shown.
    EventId to;             ///< Only this event and its past are shown.
    bool foldsRuns = false; ///< A run of local events is shown as its first.

    /// Without what the trace no longer has.
    [[nodiscard]] Filter within(const Trace& trace) const;
    bool operator==(const Filter&) const = default;
};

/// Sentences for a legend.
QStringList describe(const Analysis& analysis, const Filter& filter);

/// The lanes and events that pass a filter. The execution must outlive it.
class Sieve {
public:
    Sieve() = default;
    Sieve(const Execution& execution, const Filter& filter);

    [[nodiscard]] const Filter& filter() const { return filter_; }
    [[nodiscard]] bool passesAll() const { return passes_.empty(); }
    /// In order. There is one if the trace has any.
    [[nodiscard]] const std::vector<std::size_t>& lanes() const { return lanes_; }
    [[nodiscard]] bool passesLane(std::size_t lane) const { return std::ranges::binary_search(lanes_, lane); }
    [[nodiscard]] bool passes(EventId event) const { return passesAll() || passes_[event.index()]; }
    [[nodiscard]] std::span<const EventId> eventsOn(std::size_t lane) const {
        return passesAll() ? trace_->lane(lane).events : events_[lane];
    }
    /// How many events a shown one stands for.
    [[nodiscard]] std::size_t runOf(EventId event) const { return runs_.size() > 0 ? runs_[event] : 1; }

private:
    void sift(const Execution& execution, std::size_t lane, std::size_t first, std::size_t end);

    const Trace* trace_ = nullptr;
    Filter filter_;
    std::vector<std::size_t> lanes_;
    std::vector<bool> passes_;
    std::vector<std::vector<EventId>> events_;
    Table<EventId, std::uint32_t> runs_;
};

} // namespace lightcone
