#pragma once

#include "analysis/analysis.h"

#include <lightcone/causality/bypasses.h>

#include <functional>

namespace lightcone {

/// What a diagram leaves out. It changes no stamp and no verdict.
struct Filter {
    std::vector<ProcessId> hidden;
    EventId from;           ///< Only this event and its future are shown.
    EventId to;             ///< Only this event and its past are shown.
    bool foldsRuns = false; ///< A run of local events is shown as its first.
    QString query;          ///< Only its matches are shown. One that is empty or fails leaves out nothing.

    /// Without what the trace no longer has.
    [[nodiscard]] Filter within(const Trace& trace) const;
    bool operator==(const Filter&) const = default;
};

/// Sentences for a legend.
QStringList describe(const Analysis& analysis, const Filter& filter);
/// The processes that neither send to that one nor receive from it.
std::vector<ProcessId> strangersTo(const Execution& execution, ProcessId process);

/// The lanes and events that pass a filter. The analysis must outlive it.
class Sieve {
public:
    Sieve() = default;
    Sieve(const Analysis& analysis, const Filter& filter);

    [[nodiscard]] const Filter& filter() const { return filter_; }
    [[nodiscard]] bool passesAll() const { return events_.empty(); }
    /// In order. There is one if the trace has any.
    [[nodiscard]] const std::vector<std::size_t>& lanes() const { return lanes_; }
    [[nodiscard]] bool passesLane(std::size_t lane) const { return std::ranges::binary_search(lanes_, lane); }
    [[nodiscard]] bool passes(EventId event) const { return passesAll() || passes_.contains(event); }
    [[nodiscard]] std::span<const EventId> eventsOn(std::size_t lane) const {
        return passesAll() ? trace_->lane(lane).events : events_[lane];
    }
    /// How many events a shown one stands for.
    [[nodiscard]] std::size_t runOf(EventId event) const { return runs_.size() > 0 ? runs_[event] : 1; }
    /// What keeps the shown events in order where the hidden ones did, by their ends in the timeline.
    [[nodiscard]] std::span<const Bypass> bypasses() const { return bypasses_; }
    /// All that reach into a stretch, and some others. `alongOf` never falls along the timeline's shown events.
    [[nodiscard]] std::span<const Bypass> bypassesNear(double from, double to,
                                                       const std::function<double(EventId)>& alongOf) const;

private:
    void sift(const CausalOrder& order, std::span<const EventId> events, const EventSet* matches);
    void findBypasses(const Execution& execution);

    const Trace* trace_ = nullptr;
    Filter filter_;
    std::vector<std::size_t> lanes_;
    EventSet passes_;
    std::vector<std::vector<EventId>> events_;
    Table<EventId, std::uint32_t> runs_;
    std::vector<Bypass> bypasses_;
    std::vector<EventId> earliestStarts_; ///< Of the bypasses from each one on.
};

} // namespace lightcone
