#pragma once

#include <lightcone/ask/likeness.h>
#include <lightcone/ask/races.h>

#include <bitset>

namespace lightcone::ask {

/// The races between two kinds of event, which most often have one cause.
struct RaceGroup {
    struct Share {
        Keys::Key key;
        std::uint64_t count = 0;
    };

    /// Either is none for all those kinds that are too rare to be told apart.
    Likeness::Kind first;
    Likeness::Kind second;
    std::uint64_t count = 0;
    EventPair example; ///< One of those whose second event is listed first.
    std::size_t keyCount = 0;
    std::vector<Share> shares; ///< Of the first `RaceGroups::mostShares` keys, the largest first.
};

/// Every race, each in one group. `races` must outlive it.
class RaceGroups {
public:
    static constexpr std::size_t mostKinds = 128;
    static constexpr std::size_t mostShares = 1000;

    /// `likeness` is that of the racing events.
    RaceGroups(const Races& races, const Likeness& likeness, const std::stop_token& stop = {});

    /// The largest first.
    [[nodiscard]] std::span<const RaceGroup> all() const { return groups_; }
    /// By when their second event is listed. With no key, they are of any.
    [[nodiscard]] std::vector<EventPair> firstPairs(const RaceGroup& group, Keys::Key key, std::size_t most) const;

private:
    /// A kind's place among the commonest. All others have the last.
    using Slot = std::uint8_t;
    struct Tally {
        RaceGroup group;
        RaceGroup::Share share; ///< Of the key that is being swept.
        const Member* earliest = nullptr;
        Slot rival = 0; ///< Of that member's rival.

        void closeShare();
    };

    void chooseSlots(const Likeness& likeness);
    void sweep(Members lane, std::span<const Members> lanes, std::vector<Tally>& tallies);
    [[nodiscard]] Slot slotOf(Likeness::Kind kind) const { return kind ? kindSlots_[kind] : mostKinds - 1; }
    [[nodiscard]] std::size_t indexOf(const Member& member) const { return &member - races_->roster().data(); }

    const Races* races_;
    std::vector<Likeness::Kind> slotKinds_;
    Table<Likeness::Kind, Slot> kindSlots_;
    std::vector<Roster> slotRosters_;
    // For each of the roster's members.
    std::vector<Slot> slots_;
    std::vector<std::bitset<mostKinds>> rivalSlots_;
    std::vector<RaceGroup> groups_;
};

} // namespace lightcone::ask
