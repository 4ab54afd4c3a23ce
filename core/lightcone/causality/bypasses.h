#pragma once

#include <lightcone/causality/causal_order.h>
#include <lightcone/query/event_set.h>

namespace lightcone {

/// `from` happens before `to`, on another process, but only by way of events that are not shown.
struct Bypass {
    EventId from;
    EventId to;

    auto operator<=>(const Bypass&) const = default;
};

/// The fewest arrows that, with the lines and the messages between shown events, order those as the whole run does.
/// `events` lists them all, causes first, and the result follows it by `to`. Takes time in proportion to the events,
/// plus the messages times the processes that show any.
std::vector<Bypass> bypassesAmong(const CausalOrder& order, std::span<const EventId> events, const EventSet& shown);

} // namespace lightcone
