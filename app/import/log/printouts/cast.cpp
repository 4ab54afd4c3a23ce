#include "import/log/printouts/cast.h"

#include "import/log/printouts/letters.h"

namespace lightcone::printouts {

void Cast::readClock(std::span<const StampEntry> stamp, std::vector<Count>& clock) {
    if (stamp.front().key.empty()) {
        clock.resize(stamp.size());
        std::ranges::transform(stamp, clock.begin(), &StampEntry::count);
        return;
    }
    clock.assign(members_.size(), 0);
    for (const auto& [key, count] : stamp) {
        const std::size_t entry = entryOfKey(key);
        clock.resize(members_.size());
        clock[entry] = count;
    }
}

std::size_t Cast::entryOfKey(std::string_view key) {
    if (const auto found = entriesOfKeys_.find(key); found != entriesOfKeys_.end()) {
        return found->second;
    }
    members_.push_back({.key = std::string(key)});
    return entriesOfKeys_[std::string(key)] = members_.size() - 1;
}

std::optional<std::size_t> Cast::entryOf(std::string_view id, std::span<const Count> clock) {
    if (const auto found = entriesOfIds_.find(id); found != entriesOfIds_.end()) {
        return found->second;
    }
    if (wording_->notation.isNumber()) {
        return members_.size();
    }
    if (const auto place = wording_->places.find(id); place != wording_->places.end()) {
        return place->second;
    }
    if (const auto key = wording_->keys.find(id); key != wording_->keys.end()) {
        return entryOfKey(key->second);
    }
    return entryOfStranger(id, clock);
}

/// For a host that the sample did not have: the free entry that its name suggests, or else the least that has ticked.
std::optional<std::size_t> Cast::entryOfStranger(std::string_view id, std::span<const Count> clock) const {
    const std::optional<Count> number = numberInName(id);
    const auto isFree = [this](std::size_t entry) {
        return !knows(entry) &&
               std::ranges::none_of(wording_->places, [entry](const auto& place) { return place.second == entry; });
    };
    std::optional<std::size_t> best;
    for (std::size_t entry = 0; entry < clock.size(); ++entry) {
        const bool isSuggested = wording_->notation.isList()
                                     ? wording_->firstNumber && number == *wording_->firstNumber + entry
                                     : likenessOf(members_[entry].key, id) > 0;
        if (isSuggested && isFree(entry)) {
            return entry;
        }
        best = clock[entry] > 0 && isFree(entry) && (!best || clock[entry] < clock[*best]) ? entry : best;
    }
    return best;
}

void Cast::introduce(std::size_t entry, std::string_view id, std::string_view name, qsizetype line) {
    members_.resize(std::max(members_.size(), entry + 1));
    entriesOfIds_.emplace(id, entry);
    Member& member = members_[entry];
    member.isNamed = true;
    if (wording_->notation.isNumber()) {
        member.process = builder_->hostOf(name, line);
        return;
    }
    if (name.empty() || !std::ranges::all_of(member.key, isDigit)) {
        return;
    }
    if (isDigit(name.back())) {
        noun_ = name.substr(0, name.find_last_not_of("0123456789") + 1);
    }
    builder_->renameHost(processOf(entry, line), name);
}

ProcessId Cast::processOf(std::size_t entry, qsizetype line) {
    if (entry < members_.size() && members_[entry].process) {
        return members_[entry].process;
    }
    if (!wording_->notation.isList()) {
        return members_[entry].process = builder_->hostOf(members_[entry].key, line);
    }
    members_.resize(wording_->notation.width);
    for (std::size_t place = 0; place < members_.size(); ++place) {
        members_[place].process = builder_->hostOf(standInName(place), line);
    }
    return members_[entry].process;
}

std::string Cast::standInName(std::size_t entry) const {
    if (wording_->host.usual.kind == Locator::Kind::Unnamed) {
        return noun_ + std::to_string(entry + 1);
    }
    const bool isNumbered = wording_->firstNumber && isDigit(wording_->places.begin()->first.back());
    return isNumbered ? noun_ + std::to_string(*wording_->firstNumber + entry) : '[' + std::to_string(entry) + ']';
}

} // namespace lightcone::printouts
