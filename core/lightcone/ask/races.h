#pragma once

#include <lightcone/ask/roster.h>
#include <lightcone/clocks/contradictions.h>

#include <stop_token>

namespace lightcone::ask {

/// Slides along one lane's members of a key, and holds those of the other lanes that race with the current one and
/// are listed before it. On each lane they are a stretch, whose two ends only move forwards.
class Rivals {
public:
    Rivals(const VectorStamps& pasts, std::span<const Members> lanes) : pasts_(&pasts) {
        for (const Members lane : lanes) {
            stretches_.push_back({.first = lane.data(), .end = lane.data(), .limit = lane.data() + lane.size()});
        }
    }

    /// Calls `change(member, 1)` for each that becomes a rival, and `change(member, -1)` for each that is one no more.
    template <class Change>
    void moveTo(const Member& current, Change change) {
        for (Stretch& stretch : stretches_) {
            if (stretch.first == stretch.limit || stretch.first->rank >= current.rank) {
                continue;
            }
            const Count past = pasts_->entry(current.event, stretch.first->lane);
            for (; stretch.first != stretch.limit && stretch.first->position < past; ++stretch.first) {
                if (stretch.first < stretch.end) {
                    change(*stretch.first, -1);
                }
            }
            stretch.end = std::max(stretch.end, stretch.first);
            for (; stretch.end != stretch.limit && stretch.end->rank < current.rank; ++stretch.end) {
                change(*stretch.end, 1);
            }
        }
    }

private:
    struct Stretch {
        const Member* first;
        const Member* end;
        const Member* limit;
    };

    const VectorStamps* pasts_;
    std::vector<Stretch> stretches_;
};

/// The concurrent pairs among some events that have the same key. There can be billions, so they are counted and not
/// stored, in time that grows with the events times the lanes of their key. `pasts` must outlive it.
class Races {
public:
    /// An event that races with some that are listed before it.
    struct Latecomer {
        Member member;
        std::uint32_t rivals = 0;
    };

    Races(const Execution& execution, const VectorStamps& pasts, const EventSet& events, const Keys& keys,
          const std::stop_token& stop = {});

    [[nodiscard]] std::uint64_t count() const { return count_; }
    /// Those that are in some pair.
    [[nodiscard]] const EventSet& events() const { return events_; }
    [[nodiscard]] Members roster() const { return roster_; }
    [[nodiscard]] const VectorStamps& pasts() const { return *pasts_; }
    /// As the timeline lists them.
    [[nodiscard]] std::span<const Latecomer> latecomers() const { return latecomers_; }

    /// Adds its pairs with those of `others`, a part of the roster, that are listed before it, until there are `most`.
    void addPairs(const Member& late, Members others, std::size_t most, std::vector<EventPair>& pairs) const;
    /// By when their second event is listed.
    [[nodiscard]] std::vector<EventPair> firstPairs(std::size_t most) const;

private:
    void sweep(Members ofKey, const std::stop_token& stop);

    const VectorStamps* pasts_;
    Roster roster_;
    EventSet events_;
    std::vector<Latecomer> latecomers_;
    std::uint64_t count_ = 0;
};

} // namespace lightcone::ask
