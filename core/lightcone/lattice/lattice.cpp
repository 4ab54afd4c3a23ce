#include <lightcone/lattice/lattice.h>

#include <algorithm>
#include <ranges>

namespace lightcone::lattice {
namespace {

std::vector<std::size_t> everyLaneOf(const Execution& execution) {
    std::vector<std::size_t> lanes(execution.order().laneCount());
    std::ranges::copy(std::views::iota(std::size_t{0}, lanes.size()), lanes.begin());
    return lanes;
}

} // namespace

Lattice::Lattice(const Execution& execution) : Lattice(execution, everyLaneOf(execution)) {}

Lattice::Lattice(Execution execution, std::vector<std::size_t> lanes)
    : execution_(std::move(execution)), lanes_(std::move(lanes)) {
    for (const std::size_t lane : lanes_) {
        firstRows_.push_back(firstRows_.back() + execution_.order().laneSize(lane) + 1);
    }
    findPasts();
    findNeeds();
}

/// These are vector stamps, but the trace's own follow its tick rules and so may not tell a cut's events apart.
void Lattice::findPasts() {
    const CausalOrder& order = execution_.order();
    std::vector<std::size_t> rowsOfLanes(order.laneCount());
    std::vector<std::size_t> axes(order.laneCount(), width());
    for (std::size_t axis = 0; axis < width(); ++axis) {
        axes[lanes_[axis]] = axis;
    }
    // The other lanes get rows too, after the axes' and only for as long as this takes.
    std::size_t rows = firstRows_.back();
    for (std::size_t lane = 0; lane < order.laneCount(); ++lane) {
        const bool isAxis = axes[lane] < width();
        rowsOfLanes[lane] = isAxis ? firstRows_[axes[lane]] + 1 : rows;
        rows += isAxis ? 0 : order.laneSize(lane);
    }
    pasts_.resize(rows * width());
    const auto rowOf = [&](EventId event) {
        return std::span(pasts_).subspan((rowsOfLanes[order.lane(event)] + order.position(event)) * width(), width());
    };
    for (const EventId event : order.sorted()) {
        const std::span<std::uint32_t> row = rowOf(event);
        order.forEachCause(
            event, [&](EventId cause) { std::ranges::transform(row, rowOf(cause), row.begin(), std::ranges::max); });
        if (const std::size_t axis = axes[order.lane(event)]; axis < width()) {
            ++row[axis];
        }
    }
    pasts_.resize(firstRows_.back() * width());
    pasts_.shrink_to_fit();
}

void Lattice::findNeeds() {
    for (std::uint32_t axis = 0; axis < width(); ++axis) {
        firstNeeds_.push_back(needs_.size());
        for (std::uint32_t count = 1; count <= length(axis); ++count) {
            firstNeeds_.push_back(needs_.size());
            const Counts before = past(axis, count - 1);
            const Counts after = past(axis, count);
            for (std::uint32_t other = 0; other < width(); ++other) {
                if (other != axis && after[other] > before[other]) {
                    needs_.push_back({.axis = other, .count = after[other]});
                }
            }
        }
    }
    firstNeeds_.push_back(needs_.size());
}

Cut Lattice::whole(Counts cut) const {
    Cut wide{std::vector<std::size_t>(execution_.order().laneCount())};
    for (std::size_t axis = 0; axis < width(); ++axis) {
        wide.counts[lanes_[axis]] = cut[axis];
    }
    return withCauses(execution_.order(), std::move(wide));
}

std::vector<EventId> orderThrough(const Execution& execution, std::span<const EventId> milestones) {
    // Each event goes with the first milestone that it leads to.
    Table<EventId, std::size_t> stages(execution.order().eventIdLimit(), milestones.size());
    for (std::size_t stage = 0; stage < milestones.size(); ++stage) {
        stages[milestones[stage]] = std::min(stages[milestones[stage]], stage);
    }
    std::vector<EventId> events(execution.timeline().events().begin(), execution.timeline().events().end());
    for (const EventId event : events | std::views::reverse) {
        execution.order().forEachCause(event,
                                       [&](EventId cause) { stages[cause] = std::min(stages[cause], stages[event]); });
    }
    std::ranges::stable_sort(events, {}, [&](EventId event) { return stages[event]; });
    return events;
}

} // namespace lightcone::lattice
