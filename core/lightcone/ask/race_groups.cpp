#include <lightcone/ask/race_groups.h>

#include <algorithm>

namespace lightcone::ask {

void RaceGroups::Tally::closeShare() {
    if (share.count > 0) {
        group.count += share.count;
        ++group.keyCount;
        if (group.shares.size() < mostShares) {
            group.shares.push_back(share);
        }
    }
    share = {};
}

RaceGroups::RaceGroups(const Races& races, const Likeness& likeness, const std::stop_token& stop)
    : races_(&races), rivalSlots_(races.roster().size()) {
    chooseSlots(likeness);
    const std::size_t width = slotKinds_.size();
    std::vector<Tally> tallies(width * width);
    for (Members rest = races.roster(); !rest.empty();) {
        const Members ofKey = withKey(rest, rest.front().key);
        const std::vector<Members> lanes = byLane(ofKey);
        for (const Members lane : lanes) {
            sweep(stop.stop_requested() ? Members() : lane, lanes, tallies);
        }
        rest = rest.subspan(ofKey.size());
    }
    for (Tally& tally : tallies) {
        if (tally.earliest != nullptr) {
            std::vector<EventPair> example;
            races.addPairs(*tally.earliest, slotRosters_[tally.rival], 1, example);
            tally.closeShare();
            tally.group.example = example.front();
            tally.group.first = slotKinds_[tally.rival];
            tally.group.second = slotKinds_[slots_[indexOf(*tally.earliest)]];
            std::ranges::stable_sort(tally.group.shares, std::greater(), &RaceGroup::Share::count);
            groups_.push_back(std::move(tally.group));
        }
    }
    std::ranges::stable_sort(groups_, std::greater(), &RaceGroup::count);
}

void RaceGroups::chooseSlots(const Likeness& likeness) {
    Table<Likeness::Kind, std::size_t> sizes(likeness.count());
    for (const Member& member : races_->roster()) {
        ++sizes[likeness.of(member.event)];
    }
    for (std::size_t kind = 0; kind < sizes.size(); ++kind) {
        slotKinds_.emplace_back(kind);
    }
    std::ranges::stable_sort(slotKinds_, std::greater(), [&](Likeness::Kind kind) { return sizes[kind]; });
    if (slotKinds_.size() > mostKinds) {
        slotKinds_.resize(mostKinds);
        slotKinds_.back() = {};
    }
    kindSlots_.resize(sizes.size(), mostKinds - 1);
    for (std::size_t slot = 0; slot < slotKinds_.size() && slotKinds_[slot]; ++slot) {
        kindSlots_[slotKinds_[slot]] = static_cast<Slot>(slot);
    }
    slotRosters_.resize(slotKinds_.size());
    for (const Member& member : races_->roster()) {
        slots_.push_back(slotOf(likeness.of(member.event)));
        slotRosters_[slots_.back()].push_back(member);
    }
}

void RaceGroups::sweep(Members lane, std::span<const Members> lanes, std::vector<Tally>& tallies) {
    const std::size_t width = slotKinds_.size();
    Rivals rivals(races_->pasts(), lanes);
    std::vector<std::uint32_t> held(width);
    for (const Member& member : lane) {
        rivals.moveTo(member, [&](const Member& rival, int change) { held[slots_[indexOf(rival)]] += change; });
        const std::size_t own = slots_[indexOf(member)];
        for (std::size_t slot = 0; slot < width; ++slot) {
            if (held[slot] == 0) {
                continue;
            }
            rivalSlots_[indexOf(member)].set(slot);
            Tally& tally = tallies[(std::min(own, slot) * width) + std::max(own, slot)];
            if (tally.share.key != member.key) {
                tally.closeShare();
                tally.share.key = member.key;
            }
            tally.share.count += held[slot];
            if (tally.earliest == nullptr || member.rank < tally.earliest->rank) {
                tally.earliest = &member;
                tally.rival = static_cast<Slot>(slot);
            }
        }
    }
}

std::vector<EventPair> RaceGroups::firstPairs(const RaceGroup& group, Keys::Key key, std::size_t most) const {
    const Slot first = slotOf(group.first);
    const Slot second = slotOf(group.second);
    const auto otherSlot = [&](const Member& member) { return slots_[indexOf(member)] == first ? second : first; };
    std::vector<const Member*> late;
    for (const Member& member : key ? withKey(races_->roster(), key) : races_->roster()) {
        const Slot own = slots_[indexOf(member)];
        if ((own == first || own == second) && rivalSlots_[indexOf(member)].test(otherSlot(member))) {
            late.push_back(&member);
        }
    }
    const std::span earliest = std::span(late).first(std::min(most, late.size()));
    std::ranges::partial_sort(late, late.begin() + std::ssize(earliest), {}, &Member::rank);
    std::vector<EventPair> pairs;
    for (const Member* member : earliest) {
        races_->addPairs(*member, slotRosters_[otherSlot(*member)], most, pairs);
    }
    return pairs;
}

} // namespace lightcone::ask
