#include "diagram/draw/shapes.h"

#include <algorithm>

namespace lightcone::shapes {
namespace {

using Interval = std::pair<double, double>;

/// The fractions of a segment between which it is inside the rectangle; the first is larger if it never is.
Interval inside(const QLineF& segment, const QRectF& rect) {
    Interval part{0, 1};
    const auto narrow = [&](double start, double change, double low, double high) {
        if (change != 0) {
            const double first = (low - start) / change;
            const double second = (high - start) / change;
            part = {std::max(part.first, std::min(first, second)), std::min(part.second, std::max(first, second))};
        } else if (start < low || start > high) {
            part = {1, 0};
        }
    };
    narrow(segment.x1(), segment.dx(), rect.left(), rect.right());
    narrow(segment.y1(), segment.dy(), rect.top(), rect.bottom());
    return part;
}

} // namespace

Item marker(QPointF centre, Relation relation, const Theme& theme) {
    const QColor colour = theme.of(relation);
    if (relation == Relation::Concurrent) {
        constexpr double reach = eventRadius + 1;
        return Path{.points = QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}).translated(centre),
                    .stroke = {.colour = colour, .width = 2.4},
                    .fill = theme.paper};
    }
    Box box = Box::circle(centre, relation == Relation::After ? eventRadius - 0.7 : eventRadius, {}, colour);
    if (relation == Relation::After) {
        box.radius = 2;
    }
    return box;
}

Path arrowhead(const QLineF& shaft, const QColor& colour, double length) {
    const QPointF back = (shaft.p1() - shaft.p2()) * (length / std::max(shaft.length(), 1e-9));
    const QPointF aside = QPointF(-back.y(), back.x()) * 0.42;
    return {.points = QPolygonF({shaft.p2(), shaft.p2() + back + aside, shaft.p2() + back - aside}), .fill = colour};
}

void shorten(QPolygonF& line, double distance) {
    const QPointF end = line.back();
    while (line.size() > 2 && QLineF(line[line.size() - 2], end).length() < distance) {
        line.removeLast();
    }
    QLineF back(end, line[line.size() - 2]);
    back.setLength(std::min(distance, back.length()));
    line.back() = back.p2();
}

void addCross(Scene& scene, QPointF centre, const QColor& colour) {
    for (const QPointF arm : {QPointF(5.5, 5.5), QPointF(5.5, -5.5)}) {
        scene.add(Path{.points = QPolygonF({centre - arm, centre + arm}), .stroke = {.colour = colour, .width = 2}});
    }
}

void addTag(Scene& scene, Words words, const QColor& fill, const QColor& border) {
    scene.add(Box{.rect = words.rect.adjusted(-7, -3, 7, 3), .radius = 6, .stroke = {.colour = border}, .fill = fill});
    scene.add(std::move(words));
}

std::vector<QPolygonF> visiblePieces(const QPolygonF& line, const QRectF& window, std::span<const QRectF> holes) {
    std::vector<QPolygonF> pieces;
    std::vector<Interval> hidden;
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QLineF segment(line[index - 1], line[index]);
        auto [from, to] = inside(segment, window);
        hidden = {{to, 1}};
        for (const QRectF& hole : from < to ? holes : std::span<const QRectF>()) {
            if (const Interval part = inside(segment, hole); part.first < std::min(part.second, to)) {
                hidden.push_back(part);
            }
        }
        std::ranges::sort(hidden);
        for (const auto& [start, end] : hidden) {
            if (from < start) {
                if (pieces.empty() || pieces.back().back() != segment.pointAt(from)) {
                    pieces.emplace_back() << segment.pointAt(from);
                }
                pieces.back() << segment.pointAt(start);
            }
            from = std::max(from, end);
        }
    }
    return pieces;
}

double distance(QPointF point, const QPolygonF& line) {
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF span = line[index] - line[index - 1];
        const double fraction =
            QPointF::dotProduct(point - line[index - 1], span) / std::max(QPointF::dotProduct(span, span), 1e-9);
        least = std::min(least, QLineF(point, line[index - 1] + span * std::clamp(fraction, 0.0, 1.0)).length());
    }
    return least;
}

} // namespace lightcone::shapes
