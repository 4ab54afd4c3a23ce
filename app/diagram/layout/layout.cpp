#include "diagram/layout/layout.h"

#include <algorithm>
#include <cmath>

namespace lightcone {

Point Arrow::at(double fraction) const {
    if (!loops()) {
        return {.along = std::lerp(from.along, to.along, fraction),
                .across = std::lerp(from.across, to.across, fraction)};
    }
    const double eased = fraction * fraction * (3 - (2 * fraction));
    return {.along = std::lerp(from.along, to.along, (eased + eased + fraction) / 3),
            .across = std::lerp(from.across, turn, 4 * fraction * (1 - fraction))};
}

QPolygonF Arrow::path(const Projection& projection, double upTo) const {
    const int segments = loops() ? 32 : 1;
    QPolygonF points;
    for (int point = 0; point <= segments; ++point) {
        points << projection.map(at(upTo * point / segments));
    }
    return points;
}

Area Layout::areaOf(EventId event, const Block& block) const {
    const Point point = centre(event);
    return Area::at({.along = point.along + block.offset,
                     .across = point.across + (block.side == Side::Near ? -bandInset - block.depth : bandInset)},
                    {.along = block.length, .across = block.depth});
}

Area Layout::labelOf(EventId event) const {
    return areaOf(event, events[event].caption).united(areaOf(event, events[event].stamps));
}

std::vector<PlacedLabel> Layout::labelsNear(double from, double to) const {
    std::vector<PlacedLabel> near;
    const auto offer = [&](const PlacedLabel& label) {
        if (!label.area.isEmpty() && label.area.from.along <= to && from <= label.area.to.along) {
            near.push_back(label);
        }
    };
    for (const std::size_t lane : sieve.lanes()) {
        for (const EventId event : eventsBetween(lane, from - reach, to + reach)) {
            offer({.owner = event, .area = labelOf(event), .origin = centre(event)});
        }
    }
    for (const MessageLabel& label : messageLabels) {
        offer({.owner = label.arrow.message, .area = label.area, .origin = label.arrow.at(0.5)});
    }
    return near;
}

Area Layout::plateOf(std::size_t lane) const {
    return Area::at({.along = bounds.from.along, .across = lanes[lane] - (plate.across / 2)}, plate);
}

std::size_t Layout::positionAt(std::size_t lane, double along) const {
    const std::vector<EventId>& ids = analysis->trace().lane(lane).events;
    return static_cast<std::size_t>(
        std::ranges::lower_bound(ids, along, {}, [this](EventId event) { return events[event].along; }) - ids.begin());
}

std::span<const EventId> Layout::eventsBetween(std::size_t lane, double from, double to) const {
    const auto next = [&](double along) {
        return std::ranges::lower_bound(sieve.eventsOn(lane), along, {},
                                        [this](EventId event) { return events[event].along; });
    };
    return {next(from), next(std::max(from, to))};
}

std::span<const Arrow> Layout::arrowsNear(double from, double to) const {
    const auto first = arrows.begin() + (std::ranges::lower_bound(arrowEnds, from) - arrowEnds.begin());
    return {first,
            std::ranges::upper_bound(first, arrows.end(), to, {}, [](const Arrow& arrow) { return arrow.from.along; })};
}

std::size_t Layout::nearestLane(double across) const {
    return std::ranges::min(sieve.lanes(), {}, [&](std::size_t lane) { return std::abs(lanes[lane] - across); });
}

} // namespace lightcone
