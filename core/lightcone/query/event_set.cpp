#include <lightcone/query/event_set.h>

#include <algorithm>
#include <bit>
#include <functional>

namespace lightcone {

std::size_t EventSet::count() const {
    std::size_t total = 0;
    for (const std::uint64_t word : words_) {
        total += std::popcount(word);
    }
    return total;
}

std::vector<EventId> EventSet::events() const {
    std::vector<EventId> found;
    found.reserve(count());
    forEach([&](EventId event) { found.push_back(event); });
    return found;
}

void EventSet::keepShared(const EventSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_and());
}

void EventSet::add(const EventSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_or());
}

void EventSet::remove(const EventSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(),
                           [](std::uint64_t own, std::uint64_t others) { return own & ~others; });
}

} // namespace lightcone
