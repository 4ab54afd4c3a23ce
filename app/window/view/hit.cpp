#include "window/view/hit.h"

#include "diagram/draw/shapes.h"
#include "document/placement.h"

namespace lightcone {
namespace {

/// In scene units: it grows with the drawing, but never shrinks below most of its pixels.
double reachOf(double pixels, const Viewport& viewport) {
    return std::max(pixels, std::min(0.8 * pixels / viewport.zoom, 2.5 * pixels));
}

EventId markAt(const Layout& layout, const Viewport& viewport, QPointF scene, double reach) {
    const Point point = viewport.projection.unmap(scene);
    const std::size_t lane = layout.nearestLane(point.across);
    const std::span<const EventId> events = layout.sieve.eventsOn(lane);
    const std::size_t next = layout.eventsBetween(lane, -1, point.along).size();
    EventId nearest;
    for (std::size_t index = next > 0 ? next - 1 : 0; index < std::min(next + 1, events.size()); ++index) {
        const double distance = QLineF(scene, viewport.projection.map(layout.centre(events[index]))).length();
        if (distance <= reach) {
            reach = distance;
            nearest = events[index];
        }
    }
    return nearest;
}

std::optional<edits::Spot> spotNear(const Layout& layout, Point point, double reach) {
    const std::size_t lane = layout.nearestLane(point.across);
    const bool onLane = point.along >= 0 && std::abs(point.across - layout.lanes[lane]) <= reach;
    return onLane ? std::optional(spotAt(layout, lane, point.along)) : std::nullopt;
}

Hit labelAt(const Layout& layout, Point point) {
    const Area tip{.from = point, .to = point};
    for (const MessageLabel& label : layout.messageLabels) {
        if (label.area.meets(tip)) {
            return label.arrow;
        }
    }
    for (const std::size_t lane : layout.sieve.lanes()) {
        for (const EventId event : layout.eventsBetween(lane, point.along - layout.reach, point.along + layout.reach)) {
            if (layout.areaOf(event, layout.events[event].caption).meets(tip) ||
                layout.areaOf(event, layout.events[event].stamps).meets(tip)) {
                return event;
            }
        }
    }
    return {};
}

Hit arrowAt(const Layout& layout, const Viewport& viewport, QPointF scene) {
    const Point point = viewport.projection.unmap(scene);
    double reach = reachOf(8, viewport);
    Hit nearest;
    for (const Arrow& arrow : layout.arrowsNear(point.along - reach, point.along + reach)) {
        if (arrow.from.along - reach <= point.along && point.along <= arrow.to.along + reach) {
            if (const double distance = shapes::distance(scene, arrow.path(viewport.projection)); distance < reach) {
                reach = distance;
                nearest = arrow;
            }
        }
    }
    return nearest;
}

} // namespace

Hit hitTest(const Layout& layout, const Viewport& viewport, QPointF scene) {
    if (layout.lanes.empty()) {
        return {};
    }
    const Point point = viewport.projection.unmap(scene);
    const std::size_t first = layout.sieve.lanes().front();
    if (point.along <= viewport.projection.unmap(plateRect(layout, first, viewport)).to.along) {
        const auto named = std::ranges::find_if(
            layout.sieve.lanes(), [&](std::size_t lane) { return plateRect(layout, lane, viewport).contains(scene); });
        return named != layout.sieve.lanes().end() ? Hit(layout.analysis->trace().processes()[*named]) : Hit();
    }
    if (const EventId event = markAt(layout, viewport, scene, reachOf(13, viewport))) {
        return event;
    }
    if (const auto spot = spotNear(layout, point, reachOf(11, viewport))) {
        return *spot;
    }
    if (viewport.isOverview()) {
        return {};
    }
    const Hit label = labelAt(layout, point);
    return std::holds_alternative<std::monostate>(label) ? arrowAt(layout, viewport, scene) : label;
}

std::optional<edits::Endpoint> endpointAt(const Layout& layout, const Viewport& viewport, QPointF scene) {
    if (const EventId event = markAt(layout, viewport, scene, reachOf(18, viewport))) {
        return event;
    }
    return spotNear(layout, viewport.projection.unmap(scene), reachOf(22, viewport));
}

Focus focusOf(const Hit& hit) {
    if (const auto* arrow = std::get_if<Arrow>(&hit)) {
        return arrow->message;
    }
    if (const auto* process = std::get_if<ProcessId>(&hit)) {
        return *process;
    }
    const auto* event = std::get_if<EventId>(&hit);
    return event != nullptr ? Focus(*event) : Focus();
}

} // namespace lightcone
