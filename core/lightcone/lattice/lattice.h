#pragma once

#include <lightcone/causality/cut.h>
#include <lightcone/causality/execution.h>

/// The consistent cuts of a run, ordered by inclusion. A path from the empty cut to the full one adds an event a step,
/// and is an order in which the run could have happened: a linearisation.
namespace lightcone::lattice {

/// For each axis of a lattice, how many of its events lie inside.
using Counts = std::span<const std::uint32_t>;

/// The consistent cuts as some lanes see them, which are its axes. What passes through the other lanes still orders
/// their events. It keeps a number for each event and axis, and no cut.
class Lattice {
public:
    /// On all lanes.
    explicit Lattice(const Execution& execution);
    Lattice(Execution execution, std::vector<std::size_t> lanes);

    [[nodiscard]] const Execution& execution() const { return execution_; }
    [[nodiscard]] std::size_t width() const { return lanes_.size(); }
    [[nodiscard]] std::uint32_t length(std::size_t axis) const {
        return static_cast<std::uint32_t>(firstRows_[axis + 1] - firstRows_[axis] - 1);
    }
    /// The events on all its axes, and so the steps of every path.
    [[nodiscard]] std::size_t height() const { return firstRows_.back() - width(); }
    /// The one that takes the axis to `count`, from 1.
    [[nodiscard]] EventId event(std::size_t axis, std::uint32_t count) const {
        return execution_.trace().lane(lanes_[axis]).events[count - 1];
    }
    /// The smallest consistent cut with that count on the axis.
    [[nodiscard]] Counts past(std::size_t axis, std::uint32_t count) const {
        return Counts(pasts_).subspan((firstRows_[axis] + count) * width(), width());
    }
    /// The axis has a next event, and the cut, which is consistent, holds all its causes.
    [[nodiscard]] bool canAdvance(Counts cut, std::size_t axis) const {
        if (cut[axis] == length(axis)) {
            return false;
        }
        const std::size_t row = firstRows_[axis] + cut[axis] + 1;
        for (std::size_t need = firstNeeds_[row]; need < firstNeeds_[row + 1]; ++need) {
            if (cut[needs_[need].axis] < needs_[need].count) {
                return false;
            }
        }
        return true;
    }
    /// The smallest consistent cut of the whole run that has those counts.
    [[nodiscard]] Cut whole(Counts cut) const;

private:
    /// An entry in which an event's past is ahead of its predecessor's.
    struct Need {
        std::uint32_t axis = 0;
        std::uint32_t count = 0;
    };

    void findPasts();
    void findNeeds();

    Execution execution_;
    std::vector<std::size_t> lanes_;
    std::vector<std::size_t> firstRows_{0}; ///< An axis has a row for each count, from 0.
    std::vector<std::uint32_t> pasts_;
    std::vector<std::size_t> firstNeeds_;
    std::vector<Need> needs_;
};

/// An order of all events that passes through each of the smallest consistent cuts that hold the first of those
/// events, the first two, and so on.
std::vector<EventId> orderThrough(const Execution& execution, std::span<const EventId> milestones);

} // namespace lightcone::lattice
