#include <lightcone/diff/outline.h>

#include <algorithm>
#include <map>

namespace lightcone::diff {
namespace {

/// What two strands must share in one round of pairing.
struct Likeness {
    bool events = false;
    bool name = false;

    [[nodiscard]] std::vector<Symbol> of(const Strand& strand) const {
        std::vector<Symbol> key{strand.kind, name ? strand.name : 0};
        key.insert(key.end(), strand.events.begin(), events ? strand.events.end() : strand.events.begin());
        return key;
    }
};

} // namespace

std::vector<LanePair> pairLanes(const Outline& first, const Outline& second) {
    std::vector<LanePair> pairs(first.size());
    std::vector<bool> isTaken(second.size());
    for (const Likeness likeness :
         {Likeness{.events = true, .name = true}, Likeness{.events = true}, Likeness{.name = true}, Likeness{}}) {
        std::multimap<std::vector<Symbol>, std::size_t> free;
        for (std::size_t lane = 0; lane < second.size(); ++lane) {
            if (!isTaken[lane]) {
                free.emplace(likeness.of(second[lane]), lane);
            }
        }
        for (std::size_t lane = 0; lane < first.size(); ++lane) {
            pairs[lane].first = lane;
            const std::vector<Symbol> key = pairs[lane].second ? std::vector<Symbol>() : likeness.of(first[lane]);
            if (const auto found = free.lower_bound(key); found != free.end() && found->first == key) {
                pairs[lane].second = found->second;
                isTaken[found->second] = true;
                free.erase(found);
            }
        }
    }
    for (std::size_t lane = 0; lane < second.size(); ++lane) {
        if (!isTaken[lane]) {
            pairs.push_back({.second = lane});
        }
    }
    return pairs;
}

std::vector<std::vector<std::size_t>> groupAlike(std::span<const Outline> outlines) {
    std::map<std::vector<std::vector<Symbol>>, std::size_t> numbers;
    std::vector<std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < outlines.size(); ++index) {
        std::vector<std::vector<Symbol>> shape;
        for (const Strand& strand : outlines[index]) {
            if (!strand.events.empty()) {
                shape.push_back(Likeness{.events = true}.of(strand));
            }
        }
        std::ranges::sort(shape);
        const std::size_t number = numbers.try_emplace(std::move(shape), numbers.size()).first->second;
        groups.resize(numbers.size());
        groups[number].push_back(index);
    }
    std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.size(); });
    return groups;
}

} // namespace lightcone::diff
