#pragma once

#include <lightcone/ask/instances.h>
#include <lightcone/ask/likeness.h>
#include <lightcone/ask/motif.h>

#include <stop_token>

namespace lightcone::ask {

struct MotifTerms {
    const Likeness* likeness = nullptr; ///< Of every event. With one, each event's label is like that of its step.
    std::optional<EventSet> touches;    ///< An instance has one of these events.
    std::size_t leeway = 0;             ///< Added to each link's gap.
};

/// An instance has a process for each role and an event for each step, in the same order on each process, with the
/// same arrows and no wider gaps. It may have further arrows. Each event that can be the first step gives one, whose
/// other events are the nearest that fit. The work is bounded by the size of the run, whatever the motif.
Instances findMotif(const Execution& execution, const Motif& motif, const MotifTerms& terms,
                    const std::stop_token& stop = {});

} // namespace lightcone::ask
