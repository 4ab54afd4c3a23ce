#pragma once

#include <lightcone/causality/causal_order.h>

namespace lightcone {

/// A line across the lanes: each lane's first `counts[lane]` events lie inside. The counts are the cut's vector.
struct Cut {
    std::vector<std::size_t> counts;

    /// The smallest cut with those events inside.
    static Cut through(const CausalOrder& order, std::span<const EventId> events);
    /// The last event inside on each lane that has one.
    [[nodiscard]] std::vector<EventId> frontier(const Trace& trace) const;
    [[nodiscard]] bool contains(const CausalOrder& order, EventId event) const {
        return order.position(event) < counts[order.lane(event)];
    }

    bool operator==(const Cut&) const = default;
};

struct CutReport {
    std::vector<MessageId> orphans;   ///< Received inside and sent outside.
    std::vector<MessageId> inTransit; ///< Sent inside, and lost or received outside.

    [[nodiscard]] bool consistent() const { return orphans.empty(); }
};

/// Messages are listed in the order of their ids.
CutReport examine(const Trace& trace, const CausalOrder& order, const Cut& cut);
/// The smallest consistent cut that holds the given one: all that its events know of.
Cut withCauses(const CausalOrder& order, Cut cut);

} // namespace lightcone
