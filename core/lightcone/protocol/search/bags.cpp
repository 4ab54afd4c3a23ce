#include <lightcone/protocol/search/bags.h>

#include <iterator>

namespace lightcone::protocol::search {
namespace {

constexpr Id firstSort = 1U << 31U;
/// Trying every order of a larger bag would cost more than it saves.
constexpr std::size_t largestBag = 48;

} // namespace

Bags::Bags(Model& model)
    : model_(&model), sorts_(model.allowance()), bags_(model.allowance()), with_(model.allowance()),
      without_(model.allowance()), either_(model.allowance()) {
    bags_.intern(Ids());
    bags_.intern({noId});
}

Id Bags::with(Id bag, Id message) {
    if (bag == anything) {
        return bag;
    }
    return with_.get(bag, message, [&] {
        std::vector<Id> entries(bags_[bag].begin(), bags_[bag].end());
        if (!std::ranges::binary_search(entries, message)) {
            entries.insert(std::ranges::upper_bound(entries, message), message);
        }
        const Id sort = sortOf(message);
        entries.insert(std::ranges::upper_bound(entries, sort), sort);
        return idOf(entries);
    });
}

Id Bags::without(Id bag, Id message) {
    if (bag == anything) {
        return bag;
    }
    return without_.get(bag, message, [&] {
        std::vector<Id> entries(bags_[bag].begin(), bags_[bag].end());
        const Id sort = sortOf(message);
        entries.erase(std::ranges::find(entries, sort));
        if (!std::ranges::binary_search(entries, sort)) {
            std::erase_if(entries, [&](Id entry) { return entry < firstSort && sortOf(entry) == sort; });
        }
        return idOf(entries);
    });
}

Id Bags::either(Id one, Id other) {
    if (one == other || one == anything || other == empty) {
        return one;
    }
    if (other == anything || one == empty) {
        return other;
    }
    return either_.get(std::min(one, other), std::max(one, other), [&] {
        std::vector<Id> entries;
        std::ranges::set_union(bags_[one], bags_[other], std::back_inserter(entries));
        return idOf(entries);
    });
}

Ids Bags::messagesIn(Id bag) const {
    const Ids entries = bags_[bag];
    return {entries.begin(), std::ranges::lower_bound(entries, firstSort)};
}

Id Bags::sortOf(Id message) {
    const Cue& cue = model_->message(message);
    return firstSort + sorts_.intern({cue.from, cue.name});
}

Id Bags::idOf(const std::vector<Id>& entries) {
    return entries.size() > largestBag ? anything : bags_.intern(entries);
}

} // namespace lightcone::protocol::search
