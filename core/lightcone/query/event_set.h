#pragma once

#include <lightcone/trace/ids.h>

#include <algorithm>
#include <bit>
#include <memory>

namespace lightcone {

/// Some of a trace's events, a bit for each id.
class EventSet {
public:
    EventSet() = default;
    /// Empty, with room for the ids below the limit.
    explicit EventSet(std::size_t eventIdLimit) : words_((eventIdLimit + wordBits - 1) / wordBits) {}

    [[nodiscard]] bool contains(EventId event) const {
        return event.index() / wordBits < words_.size() && (words_[event.index() / wordBits] & bitOf(event)) != 0;
    }
    [[nodiscard]] std::size_t count() const;
    /// By id.
    [[nodiscard]] std::vector<EventId> events() const;
    /// Calls `visit(event)` by id, for the ids from `first` to before `end`. Both are multiples of 64.
    template <class Visit>
    void forEach(Visit visit, std::size_t first = 0, std::size_t end = SIZE_MAX) const {
        for (std::size_t index = first / wordBits; index < std::min(end / wordBits, words_.size()); ++index) {
            for (std::uint64_t word = words_[index]; word != 0; word &= word - 1) {
                visit(EventId((index * wordBits) + std::countr_zero(word)));
            }
        }
    }

    void insert(EventId event) { words_[event.index() / wordBits] |= bitOf(event); }
    void erase(EventId event) { words_[event.index() / wordBits] &= ~bitOf(event); }
    /// These three take a set with the same room.
    void keepShared(const EventSet& other);
    void add(const EventSet& other);
    void remove(const EventSet& other);

    bool operator==(const EventSet&) const = default;

private:
    static constexpr std::size_t wordBits = 64;
    static std::uint64_t bitOf(EventId event) { return std::uint64_t{1} << (event.index() % wordBits); }

    std::vector<std::uint64_t> words_;
};

using EventSetPtr = std::shared_ptr<const EventSet>;

} // namespace lightcone
