#pragma once

#include <lightcone/trace/notation.h>

#include <QRectF>

#include <algorithm>
#include <cmath>

namespace lightcone {

/// A point of a diagram, whichever way its time runs: how far along the lanes, and how far across them.
struct Point {
    double along = 0;
    double across = 0;
};

inline double distance(Point a, Point b) {
    return std::sqrt(((a.along - b.along) * (a.along - b.along)) + ((a.across - b.across) * (a.across - b.across)));
}

struct Extent {
    double along = 0;
    double across = 0;
};

struct Area {
    Point from;
    Point to;

    static Area at(Point corner, Extent extent) {
        return {.from = corner, .to = {.along = corner.along + extent.along, .across = corner.across + extent.across}};
    }
    static Area around(Point centre, Extent extent) {
        return at({.along = centre.along - (extent.along / 2), .across = centre.across - (extent.across / 2)}, extent);
    }
    [[nodiscard]] Extent extent() const { return {.along = to.along - from.along, .across = to.across - from.across}; }
    [[nodiscard]] Point centre() const {
        return {.along = (from.along + to.along) / 2, .across = (from.across + to.across) / 2};
    }
    [[nodiscard]] bool isEmpty() const { return to.along <= from.along || to.across <= from.across; }
    [[nodiscard]] Area grown(double by) const {
        return {.from = {.along = from.along - by, .across = from.across - by},
                .to = {.along = to.along + by, .across = to.across + by}};
    }
    [[nodiscard]] Area united(const Area& other) const {
        return {.from = {.along = std::min(from.along, other.from.along),
                         .across = std::min(from.across, other.from.across)},
                .to = {.along = std::max(to.along, other.to.along), .across = std::max(to.across, other.to.across)}};
    }
    [[nodiscard]] Point nearestTo(Point point) const {
        return {.along = std::clamp(point.along, from.along, to.along),
                .across = std::clamp(point.across, from.across, to.across)};
    }
    [[nodiscard]] bool meets(const Area& other) const {
        return from.along < other.to.along && other.from.along < to.along && from.across < other.to.across &&
               other.from.across < to.across;
    }
};

/// Turns a diagram's points into those of a scene, and back.
struct Projection {
    TimeDirection direction = TimeDirection::Right;
    /// Below 1, time is compressed into an overview that has no room for labels. Names, before 0, keep their size.
    double squeeze = 1;

    [[nodiscard]] bool horizontal() const { return direction == TimeDirection::Right; }

    [[nodiscard]] QPointF map(Point point) const {
        const double along = point.along > 0 ? point.along * squeeze : point.along;
        return horizontal() ? QPointF(along, point.across)
                            : QPointF(point.across, direction == TimeDirection::Down ? along : -along);
    }
    [[nodiscard]] Point unmap(QPointF point) const {
        const double down = direction == TimeDirection::Down ? point.y() : -point.y();
        const double along = horizontal() ? point.x() : down;
        return {.along = along > 0 ? along / squeeze : along, .across = horizontal() ? point.y() : point.x()};
    }
    [[nodiscard]] QRectF map(const Area& area) const { return QRectF(map(area.from), map(area.to)).normalized(); }
    [[nodiscard]] Area unmap(const QRectF& rect) const {
        const bool up = direction == TimeDirection::Up;
        return {.from = unmap(up ? rect.bottomLeft() : rect.topLeft()),
                .to = unmap(up ? rect.topRight() : rect.bottomRight())};
    }
    /// Text stays upright, so its width lies across the lanes when they run up or down.
    [[nodiscard]] Extent extentOf(QSizeF size) const {
        return horizontal() ? Extent{.along = size.width(), .across = size.height()}
                            : Extent{.along = size.height(), .across = size.width()};
    }
};

} // namespace lightcone
