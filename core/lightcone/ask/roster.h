#pragma once

#include <lightcone/causality/execution.h>
#include <lightcone/query/fields.h>

/// Questions about chosen events. `pasts` is always `VectorStamps::standard`, so answers follow the lines and arrows.
/// Work that is told to stop returns early, with an answer that is good for nothing.
namespace lightcone::ask {

struct Member {
    Keys::Key key;
    std::uint32_t lane = 0;
    std::uint32_t position = 0;
    std::uint32_t rank = 0; ///< In the timeline.
    EventId event;
};

/// Events by key, then by lane, then by position.
using Roster = std::vector<Member>;
using Members = std::span<const Member>;

/// Of those events that have a key.
Roster rosterOf(const Execution& execution, const EventSet& events, const Keys& keys);
Members withKey(Members roster, Keys::Key key);
/// Splits the members of one key.
std::vector<Members> byLane(Members members);

} // namespace lightcone::ask
