#pragma once

#include "analysis/checking/inspection.h"
#include "diagram/draw/highlight.h"

#include <lightcone/causality/cut.h>
#include <lightcone/query/event_set.h>

namespace lightcone {

/// How far a walkthrough has come.
struct Playhead {
    std::size_t played = 0;
    /// Of the move to the last played event: its messages arrive until 0.5, then it appears and its own leave.
    double progress = 1;

    static constexpr double arrival = 0.5;
    [[nodiscard]] std::size_t shown() const { return progress < arrival ? played - 1 : played; }
};

/// What is laid over a diagram.
struct Staging {
    Highlight highlight;
    EventSetPtr lit;                    ///< The matches of a query, or the events of an answer.
    std::shared_ptr<const Chain> trail; ///< A path that an answer follows, each link from where the last ended.
    /// Stamps that differ from this analysis's are marked, as strongly as `flash` says.
    AnalysisPtr flashAgainst;
    std::shared_ptr<const Table<EventId, EventId>> flashNamesakes; ///< Its events by ours. Null if they share ids.
    double flash = 0;

    std::optional<Playhead> playhead;
    /// Shown although the playhead has not reached them, since the user has just drawn on them.
    std::vector<EventId> early;
    EventId spotlight;
    /// From this place in the timeline on, stamps are drawn as question marks.
    std::size_t maskedFrom = std::numeric_limits<std::size_t>::max();
    std::optional<Cut> cut;
    bool judgesCut = true;    ///< Marks the messages that cross it.
    InspectionPtr inspection; ///< Its findings are marked, if it is of the analysis that is drawn.

    [[nodiscard]] bool showsEarly(EventId event) const { return std::ranges::find(early, event) != early.end(); }
    /// There is nothing that a figure could leave out.
    [[nodiscard]] bool isBare() const {
        return highlight.picked.empty() && !lit && !trail && !playhead && !cut &&
               (!inspection || inspection->findings().empty());
    }
};

} // namespace lightcone
