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
    return Area::at({.along = point.along + block.offset, .across = point.across + block.shift},
                    {.along = block.length, .across = block.depth});
}

Area Layout::labelOf(EventId event) const {
    return areaOf(event, events[event].caption).united(areaOf(event, events[event].stamps));
}

Extent Layout::labelExtent(EventId event) const {
    const auto& [along, caption, stamps] = events[event];
    return projection.horizontal() ? Extent{.along = caption.length, .across = caption.depth + stamps.depth}
                                   : Extent{.along = caption.length + stamps.length, .across = caption.depth};
}

void Layout::moveLabel(EventId event, Point corner) {
    auto& [along, caption, stamps] = events[event];
    caption.offset = stamps.offset = static_cast<float>(corner.along);
    caption.shift = stamps.shift = static_cast<float>(corner.across);
    switch (projection.direction) {
    case TimeDirection::Right: stamps.shift += caption.depth; break;
    case TimeDirection::Down: stamps.offset += caption.length; break;
    case TimeDirection::Up: caption.offset += stamps.length; break;
    }
}

Arrow Layout::pointerOf(const Casualty& casualty) const {
    constexpr double swing = 44;
    Arrow pointer{
        .receiver = casualty.rival, .from = centre(casualty.event), .to = centre(casualty.rival), .rest = 0.5};
    // On one lane it swings out, to the side that the lane's labels leave free.
    const bool isLast = pointer.from.across > 0 && pointer.from.across == lanes.back();
    pointer.turn = pointer.from.across + (isLast ? -swing : swing);
    return pointer;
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
        if (label.area.from.along <= to && from <= label.area.to.along) {
            const double sent = label.arrow.from.along;
            const Arrow& first = *std::ranges::find(arrowsNear(sent, sent), label.arrow.message, &Arrow::message);
            offer({.owner = label.arrow.message, .area = label.area, .origin = first.at(0.5)});
        }
    }
    for (const Annotation& annotation : annotations) {
        if (annotation.kind == Annotation::Kind::Aside) {
            offer({.owner = annotation.event,
                   .aside = annotation.index,
                   .area = annotation.area,
                   .origin = centre(annotation.event)});
        }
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
