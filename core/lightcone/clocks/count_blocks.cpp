#include <lightcone/clocks/count_blocks.h>

#include <bit>

namespace lightcone {

CountBlocks::CountBlocks() {
    pages_.emplace_back(pageSize);
}

template <class Cell>
CountBlocks::Handle CountBlocks::append(std::span<const Count> counts) {
    const std::size_t size = ((counts.size() * sizeof(Cell)) + unit - 1) / unit * unit;
    if (used_ + size > pageSize) {
        pages_.emplace_back(pageSize);
        used_ = 0;
    }
    const std::size_t offset = ((pages_.size() - 1) * pageSize) + used_;
    std::byte* bytes = pages_.back().data() + used_;
    used_ += size;
    for (const Count count : counts) {
        const auto cell = static_cast<Cell>(count);
        std::memcpy(bytes, &cell, sizeof cell);
        bytes += sizeof cell;
    }
    return static_cast<Handle>((offset / unit) << 2U) | static_cast<Handle>(std::countr_zero(sizeof(Cell)));
}

CountBlocks::Handle CountBlocks::store(std::span<const Count> counts) {
    Count bits = 0;
    for (const Count count : counts) {
        bits |= count;
    }
    if (bits <= UINT8_MAX) {
        return bits == 0 ? zeros : append<std::uint8_t>(counts);
    }
    if (bits <= UINT16_MAX) {
        return append<std::uint16_t>(counts);
    }
    return bits <= UINT32_MAX ? append<std::uint32_t>(counts) : append<std::uint64_t>(counts);
}

} // namespace lightcone
