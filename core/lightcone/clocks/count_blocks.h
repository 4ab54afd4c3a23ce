#pragma once

#include <lightcone/trace/units.h>

#include <cstring>
#include <span>
#include <vector>

namespace lightcone {

/// Append-only storage for short runs of counts. A block takes 1, 2, 4 or 8 bytes a count, as its largest needs.
/// It grows by pages, so it never asks for much more memory than it holds.
class CountBlocks {
public:
    /// Where a block starts, in eights of bytes, above two bits for the size of its cells.
    using Handle = std::uint32_t;

    /// The first block, which is `longest` zeros.
    static constexpr Handle zeros = 0;
    static constexpr std::size_t longest = 32;

    CountBlocks();
    /// At most `longest`, and within `limits::vectorEntries` in all.
    Handle store(std::span<const Count> counts);

    /// Calls `visit(cells)`, where `cells[index]` is a count of the block.
    template <class Visit>
    decltype(auto) read(Handle block,
                        Visit visit) const { // NOLINT(modernize-use-nodiscard): a visit may return nothing.
        const std::size_t offset = std::size_t{block >> 2U} * unit;
        const std::byte* bytes = pages_[offset / pageSize].data() + (offset % pageSize);
        switch (block & 3U) {
        case 0: return visit(Cells<std::uint8_t>{bytes});
        case 1: return visit(Cells<std::uint16_t>{bytes});
        case 2: return visit(Cells<std::uint32_t>{bytes});
        default: return visit(Cells<std::uint64_t>{bytes});
        }
    }
    [[nodiscard]] Count at(Handle block, std::size_t index) const {
        return read(block, [index](auto cells) { return cells[index]; });
    }

private:
    static constexpr std::size_t unit = 8;
    static constexpr std::size_t pageSize = std::size_t{1} << 16U;

    template <class Cell>
    struct Cells {
        const std::byte* bytes;

        Count operator[](std::size_t index) const {
            Cell cell = 0;
            std::memcpy(&cell, bytes + (index * sizeof cell), sizeof cell);
            return cell;
        }
    };

    template <class Cell>
    Handle append(std::span<const Count> counts);

    std::vector<std::vector<std::byte>> pages_;
    std::size_t used_ = longest; ///< Of the last page.
};

} // namespace lightcone
