#pragma once

#include <lightcone/lattice/lattice.h>

namespace lightcone::lattice {

/// Cuts of one lattice, numbered in the order in which they were first added.
class CutSet {
public:
    explicit CutSet(std::size_t width) : width_(width) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    /// It lasts until the next change.
    [[nodiscard]] Counts operator[](std::size_t index) const { return Counts(rows_).subspan(index * width_, width_); }
    /// Returns the cut's number. `cut` is not one of the set's own rows.
    std::size_t add(Counts cut);
    /// Makes room for about that many.
    void clear(std::size_t expected);

private:
    /// Its own, or the free one that it would take.
    [[nodiscard]] std::size_t slotOf(Counts cut) const;

    std::size_t width_;
    std::size_t size_ = 0;
    std::vector<std::uint32_t> rows_;
    std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(2); ///< One more than a cut's number, or 0.
};

} // namespace lightcone::lattice
