#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <deque>
#include <limits>
#include <memory_resource>
#include <span>
#include <vector>

namespace lightcone::protocol::search {

/// Stands for a value that a table keeps, so that equal values have equal ids.
using Id = std::uint32_t;
using Ids = std::span<const Id>;

inline constexpr Id noId = std::numeric_limits<Id>::max();

inline std::uint64_t scrambled(std::uint64_t word) {
    word = (word ^ (word >> 32U)) * 0x9E3779B97F4A7C15U;
    word = (word ^ (word >> 29U)) * 0xBF58476D1CE4E5B9U;
    return word ^ (word >> 32U);
}

inline std::uint64_t hashOf(std::span<const std::byte> bytes) {
    std::uint64_t hash = bytes.size();
    std::uint64_t word = 0;
    for (; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32U;
    }
    for (const std::byte last : bytes) {
        word = (word << 8U) | std::to_integer<std::uint64_t>(last);
    }
    return scrambled(hash + word);
}

/// Numbers distinct rows from 0, in the order in which it meets them. A row never moves.
template <class Element>
class Pool {
public:
    using Row = std::span<const Element>;

    explicit Pool(std::pmr::memory_resource& memory) : blocks_(&memory), rows_(&memory), slots_(16, Slot(), &memory) {}

    [[nodiscard]] std::size_t size() const { return count_; }
    [[nodiscard]] Row operator[](Id id) const { return rows_[id]; }

    Id intern(std::initializer_list<Element> row) { return intern(Row(row.begin(), row.size())); }
    Id intern(Row row) {
        const auto hash = static_cast<std::uint32_t>(hashOf(std::as_bytes(row)));
        const std::size_t mask = slots_.size() - 1;
        std::size_t place = hash & mask;
        for (; slots_[place].id != noId; place = (place + 1) & mask) {
            if (slots_[place].hash == hash && holds(slots_[place].id, row)) {
                return slots_[place].id;
            }
        }
        rows_.push_back(keep(row));
        const Id id = count_++;
        slots_[place] = {.hash = hash, .id = id};
        if (size() * 4 > slots_.size() * 3) {
            grow();
        }
        return id;
    }

private:
    struct Slot {
        std::uint32_t hash = 0;
        Id id = noId;
    };

    [[nodiscard]] bool holds(Id id, Row row) const {
        const Row kept = rows_[id];
        return std::equal(kept.begin(), kept.end(), row.begin(), row.end());
    }

    Row keep(Row row) {
        if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < row.size()) {
            const std::size_t usual = std::size_t{256} << std::min<std::size_t>(blocks_.size(), 12);
            blocks_.emplace_back().reserve(std::max(usual, row.size()));
        }
        std::pmr::vector<Element>& block = blocks_.back();
        block.insert(block.end(), row.begin(), row.end());
        return Row(block).last(row.size());
    }

    void grow() {
        std::pmr::vector<Slot> larger(slots_.size() * 2, Slot(), slots_.get_allocator());
        const std::size_t mask = larger.size() - 1;
        for (const Slot slot : slots_) {
            if (slot.id != noId) {
                std::size_t place = slot.hash & mask;
                while (larger[place].id != noId) {
                    place = (place + 1) & mask;
                }
                larger[place] = slot;
            }
        }
        slots_.swap(larger);
    }

    std::pmr::deque<std::pmr::vector<Element>> blocks_;
    std::pmr::deque<Row> rows_;
    std::pmr::vector<Slot> slots_;
    Id count_ = 0;
};

/// Remembers a function from two ids to an id.
class Memo {
public:
    explicit Memo(std::pmr::memory_resource& memory) : slots_(16, Slot(), &memory) {}

    /// `noId` if it is not known.
    [[nodiscard]] Id find(Id first, Id second) const { return slots_[placeOf(first, second)].value; }

    template <class Compute>
    Id get(Id first, Id second, Compute compute) {
        Id value = find(first, second);
        if (value == noId) {
            value = compute();
            add({.first = first, .second = second, .value = value});
        }
        return value;
    }

    /// Numbers distinct pairs from 0.
    Id numberOf(Id first, Id second) {
        return get(first, second, [&] { return static_cast<Id>(count_); });
    }

private:
    struct Slot {
        Id first = 0;
        Id second = 0;
        Id value = noId;
    };

    [[nodiscard]] std::size_t placeOf(Id first, Id second) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t place = scrambled((std::uint64_t{first} << 32U) | second) & mask;
        while (slots_[place].value != noId && (slots_[place].first != first || slots_[place].second != second)) {
            place = (place + 1) & mask;
        }
        return place;
    }

    void add(Slot added) {
        slots_[placeOf(added.first, added.second)] = added;
        ++count_;
        if (count_ * 3 > slots_.size() * 2) {
            std::pmr::vector<Slot> old(slots_.size() * 2, Slot(), slots_.get_allocator());
            slots_.swap(old);
            for (const Slot slot : old) {
                if (slot.value != noId) {
                    slots_[placeOf(slot.first, slot.second)] = slot;
                }
            }
        }
    }

    std::pmr::vector<Slot> slots_;
    std::size_t count_ = 0;
};

} // namespace lightcone::protocol::search
