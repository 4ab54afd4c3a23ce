#include <lightcone/ask/roster.h>

#include <algorithm>

namespace lightcone::ask {

Roster rosterOf(const Execution& execution, const EventSet& events, const Keys& keys) {
    Roster roster;
    for (std::uint32_t lane = 0; lane < execution.order().laneCount(); ++lane) {
        std::uint32_t position = 0;
        for (const EventId event : execution.trace().lane(lane).events) {
            if (events.contains(event) && keys.of(event)) {
                roster.push_back({.key = keys.of(event),
                                  .lane = lane,
                                  .position = position,
                                  .rank = static_cast<std::uint32_t>(execution.timeline().rank(event)),
                                  .event = event});
            }
            ++position;
        }
    }
    if (keys.count() > 1) {
        std::ranges::stable_sort(roster, {}, &Member::key);
    }
    return roster;
}

Members withKey(Members roster, Keys::Key key) {
    return std::ranges::equal_range(roster, key, {}, &Member::key);
}

std::vector<Members> byLane(Members members) {
    std::vector<Members> lanes;
    while (!members.empty()) {
        lanes.emplace_back(members.begin(), std::ranges::upper_bound(members, members.front().lane, {}, &Member::lane));
        members = members.subspan(lanes.back().size());
    }
    return lanes;
}

} // namespace lightcone::ask
