#pragma once

#include "analysis/analysis.h"

#include <lightcone/causality/chain.h>
#include <lightcone/causality/cones.h>

namespace lightcone {

/// What picking one or two events lights up. The analysis must outlive it.
struct Highlight {
    std::vector<EventId> picked;
    std::optional<Cones> cones; ///< Of the first event picked.
    Chain chain;                ///< From the earlier to the later, if they are ordered.

    static Highlight of(const Analysis& analysis, std::vector<EventId> picked);
    /// With nothing picked, every event is drawn as the apex would be.
    [[nodiscard]] Relation relationOf(EventId event) const { return cones ? cones->relationOf(event) : Relation::Same; }
};

} // namespace lightcone
