#pragma once

#include <lightcone/lattice/lattice.h>

namespace lightcone::lattice {

/// Goes through a lattice's cuts in lexical order, and keeps none. It takes them a stretch at a time: those that differ
/// only on the last axis. The lattice must outlive it.
///
///     for (CutCursor cursor(lattice); !cursor.atEnd(); cursor.advance()) { cuts += cursor.size(); }
class CutCursor {
public:
    explicit CutCursor(const Lattice& lattice);

    [[nodiscard]] bool atEnd() const { return atEnd_; }
    void advance();
    /// The stretch's smallest cut.
    [[nodiscard]] Counts first() const { return Counts(least_).subspan(choices_.size() * width_, width_); }
    [[nodiscard]] std::uint32_t size() const {
        return width_ == 0 ? 1 : most_[((choices_.size() + 1) * width_) - 1] - first().back() + 1;
    }
    /// Calls `visit(counts)` for each cut of the stretch.
    template <class Visit>
    void forEach(Visit visit) {
        visited_.assign(first().begin(), first().end());
        visit(Counts(visited_));
        for (std::uint32_t left = size(); left > 1; --left) {
            ++visited_.back();
            visit(Counts(visited_));
        }
    }

private:
    struct Choice {
        std::size_t axis = 0;
        std::uint32_t count = 0;
    };

    void narrow();
    void descend(std::size_t fromAxis);

    const Lattice* lattice_;
    std::size_t width_;
    /// For each axis, a row for each count: the largest consistent cut with that count.
    std::vector<std::vector<std::uint32_t>> horizons_;
    std::vector<Choice> choices_;
    // A row for no choice and one after each: the smallest and the largest cut that agree with the choices so far.
    // Both are consistent, so every count between them leads to a cut, and no choice is ever in vain.
    std::vector<std::uint32_t> least_;
    std::vector<std::uint32_t> most_;
    std::vector<std::uint32_t> visited_;
    bool atEnd_ = false;
};

} // namespace lightcone::lattice
