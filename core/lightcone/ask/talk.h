#pragma once

#include <lightcone/causality/execution.h>
#include <lightcone/query/fields.h>

namespace lightcone::ask {

/// A message on its way to one other process. A multicast is several, and a duplicate is none.
struct Hop {
    EventId sender;
    EventId receiver; ///< None if it is lost.
    ProcessId from;
    ProcessId to; ///< None if it is lost, and nothing says where it was heading.

    /// With no set, every hop is.
    [[nodiscard]] bool isAmong(const std::optional<EventSet>& events) const {
        return !events || events->contains(sender) || events->contains(receiver);
    }
};
using HopId = Id<Hop>;

/// All that a run's processes say to each other.
class Talk {
public:
    explicit Talk(Execution execution);

    [[nodiscard]] const Execution& execution() const { return execution_; }
    [[nodiscard]] std::size_t size() const { return hops_.size(); }
    const Hop& operator[](HopId hop) const { return hops_[hop]; }
    [[nodiscard]] std::span<const HopId> sentAt(EventId event) const { return sent_[event]; }
    [[nodiscard]] std::span<const HopId> receivedAt(EventId event) const { return received_[event]; }

private:
    void addHops(EventId sender, MessageId message);

    Execution execution_;
    Table<HopId, Hop> hops_;
    Groups<EventId, HopId> sent_;
    Groups<EventId, HopId> received_;
};

} // namespace lightcone::ask
