#pragma once

#include "analysis/teaching/steps.h"

#include <lightcone/causality/cones.h>
#include <lightcone/causality/cut.h>

namespace lightcone {

/// One trace set against the one that it was made from.
struct Variation {
    AnalysisPtr was;
    AnalysisPtr now;
    /// The events of `was`, by those of `now`. None for a new one.
    std::shared_ptr<const Table<EventId, EventId>> originals;

    static Variation between(AnalysisPtr was, AnalysisPtr now, bool sharesIds);
};

/// What came out differently among some events.
struct Consequences {
    struct Stamp {
        EventId event;
        const ClockKind* clock = nullptr;
    };
    struct Pair {
        EventId first;
        EventId second;
        Relation was = Relation::Same;
        Relation now = Relation::Same;
    };

    /// Pairs take quadratic time, so only those among this many of the last events are compared.
    static constexpr std::size_t mostPaired = 300;

    std::vector<Stamp> stamps;
    std::vector<Pair> pairs; ///< Those that the trace's remarks compare come first.
    bool hasAllPairs = true;

    [[nodiscard]] std::size_t count() const { return stamps.size() + pairs.size(); }
};

Consequences consequencesOf(const Variation& variation, std::span<const EventId> events, const Clocks& clocks);

/// A line on the stamps and one on the verdicts, each with at most `most` examples.
QStringList describe(const Variation& variation, const Consequences& consequences, std::size_t most);
/// The cut's verdict, and what it was if that differs.
QString describe(const Variation& variation, const Cut& cut);

} // namespace lightcone
