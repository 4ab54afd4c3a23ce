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
    for (std::size_t index = 0; index < words_.size(); ++index) {
        for (std::uint64_t word = words_[index]; word != 0; word &= word - 1) {
            found.emplace_back((index * wordBits) + std::countr_zero(word));
        }
    }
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
