#pragma once

#include "diagram/layout/filter.h"

namespace lightcone {

/// A row for each shown event, in the order of the timeline and at one pitch. Unfiltered, it holds nothing.
/// The execution must outlive it.
class Rows {
public:
    static constexpr double pitch = 24;
    /// Pixels for a unit at the usual size of text. Marks and arrows are smaller here than on a diagram.
    static constexpr double zoom = 2.0 / 3;
    static constexpr double nameSize = 18;
    static constexpr double nameHeight = 30;

    Rows(const Execution& execution, const Sieve& sieve);

    [[nodiscard]] std::span<const EventId> events() const { return isFiltered() ? shown_ : timeline_->events(); }
    /// A hidden event has the row of the shown one before it, or the first.
    [[nodiscard]] std::size_t rowOf(EventId event) const {
        const std::size_t rank = timeline_->rank(event);
        return isFiltered() ? rowsByRank_[rank] : rank;
    }
    /// The row's middle.
    static double alongOf(std::size_t row) { return (static_cast<double>(row) + 0.5) * pitch; }
    /// The nearest one, or 0 if there is none.
    [[nodiscard]] std::size_t rowAt(double along) const;

private:
    [[nodiscard]] bool isFiltered() const { return !rowsByRank_.empty(); }

    const Timeline* timeline_;
    std::vector<EventId> shown_;
    std::vector<std::uint32_t> rowsByRank_;
};

} // namespace lightcone
