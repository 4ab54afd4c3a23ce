#include <lightcone/ask/races.h>

#include <algorithm>

namespace lightcone::ask {

Races::Races(const Execution& execution, const VectorStamps& pasts, const EventSet& events, const Keys& keys,
             const std::stop_token& stop)
    : pasts_(&pasts), roster_(rosterOf(execution, events, keys)), events_(execution.trace().eventIdLimit()) {
    for (std::size_t key = 0; key < keys.count(); ++key) {
        sweep(withKey(roster_, Keys::Key(key)), stop);
    }
    std::erase_if(roster_, [this](const Member& member) { return !events_.contains(member.event); });
    std::ranges::sort(latecomers_, {}, [](const Latecomer& late) { return late.member.rank; });
}

void Races::sweep(Members ofKey, const std::stop_token& stop) {
    const std::vector<Members> lanes = byLane(ofKey);
    for (const Members lane : lanes) {
        Rivals rivals(*pasts_, lanes);
        std::uint32_t held = 0;
        for (const Member& member : stop.stop_requested() ? Members() : lane) {
            rivals.moveTo(member, [&](const Member& rival, int change) {
                held += change;
                events_.insert(rival.event);
            });
            if (held > 0) {
                count_ += held;
                events_.insert(member.event);
                latecomers_.push_back({.member = member, .rivals = held});
            }
        }
    }
}

void Races::addPairs(const Member& late, Members others, std::size_t most, std::vector<EventPair>& pairs) const {
    for (Members rest = withKey(others, late.key); !rest.empty() && pairs.size() < most;) {
        const std::uint32_t lane = rest.front().lane;
        const Count past = pasts_->entry(late.event, lane);
        auto rival = std::ranges::partition_point(
            rest, [&](const Member& other) { return other.lane == lane && other.position < past; });
        for (; rival != rest.end() && rival->lane == lane && rival->rank < late.rank && pairs.size() < most; ++rival) {
            pairs.emplace_back(rival->event, late.event);
        }
        rest = {std::ranges::upper_bound(rival, rest.end(), lane, {}, &Member::lane), rest.end()};
    }
}

std::vector<EventPair> Races::firstPairs(std::size_t most) const {
    std::vector<EventPair> pairs;
    for (const Latecomer& late : latecomers().first(std::min(most, latecomers_.size()))) {
        addPairs(late.member, roster_, most, pairs);
    }
    return pairs;
}

} // namespace lightcone::ask
