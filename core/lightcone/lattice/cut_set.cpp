#include <lightcone/lattice/cut_set.h>

#include <algorithm>
#include <bit>

namespace lightcone::lattice {

std::size_t CutSet::slotOf(Counts cut) const {
    constexpr std::uint64_t mixer = 0x9E3779B97F4A7C15;
    std::uint64_t hash = 0;
    for (const std::uint32_t count : cut) {
        hash = (hash + count) * mixer;
    }
    std::size_t slot = hash >> (64 - std::countr_zero(slots_.size()));
    while (slots_[slot] != 0 && !std::ranges::equal((*this)[slots_[slot] - 1], cut)) {
        slot = (slot + 1) & (slots_.size() - 1);
    }
    return slot;
}

std::size_t CutSet::add(Counts cut) {
    if (2 * size_ >= slots_.size()) {
        slots_.assign(2 * slots_.size(), 0);
        for (std::uint32_t index = 0; index < size_; ++index) {
            slots_[slotOf((*this)[index])] = index + 1;
        }
    }
    std::uint32_t& slot = slots_[slotOf(cut)];
    if (slot == 0) {
        rows_.insert(rows_.end(), cut.begin(), cut.end());
        ++size_;
        slot = static_cast<std::uint32_t>(size_);
    }
    return slot - 1;
}

void CutSet::clear(std::size_t expected) {
    size_ = 0;
    rows_.clear();
    slots_.assign(std::bit_ceil((3 * expected) + 2), 0);
}

} // namespace lightcone::lattice
