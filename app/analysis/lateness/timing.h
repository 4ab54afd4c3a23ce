#pragma once

#include "analysis/analysis.h"
#include "analysis/lateness/time_text.h"

#include <lightcone/causality/critical_path.h>

namespace lightcone {

/// Where a run's times are, as its first events show. Ask `analysis.get<TimeSource>()`.
struct TimeSource {
    explicit TimeSource(const Analysis& analysis);

    bool exists = false;
    std::string_view field; ///< Empty for the true times of a drawing or a simulation.
    WrittenTime::Kind kind = WrittenTime::Kind::Instant;
};

/// When a run's events happened, and what each could have waited for. Ask `analysis.get<Timing>()`.
class Timing {
public:
    explicit Timing(const Analysis& analysis);

    [[nodiscard]] const AlignedTimes& aligned() const { return aligned_; }
    /// It has a time of its own, and not only that of its causes.
    [[nodiscard]] bool isTimed(EventId event) const { return isTimed_[event.index()]; }
    [[nodiscard]] Chain pathTo(EventId event) const;
    /// Both ends have a time, as on a path.
    [[nodiscard]] std::chrono::nanoseconds lengthOf(const Link& link) const;
    /// The start of the span in which a step of a path on one process was spent. None in a run without spans.
    [[nodiscard]] EventId spanOf(const Link& link) const;

private:
    const Analysis* analysis_;
    AlignedTimes aligned_;
    std::vector<bool> isTimed_;
    Table<EventId, EventId> localCauses_;
    Table<EventId, EventId> spansBefore_; ///< The start of the span that the way to each event lies in.
};

} // namespace lightcone
