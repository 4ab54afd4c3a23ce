#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"

#include <cmath>

namespace lightcone {

Point cutPoint(const Layout& layout, const Cut& cut, std::size_t lane) {
    constexpr double clearance = 42;
    const auto along = [&](std::size_t onLane, std::size_t position) {
        return layout.events[layout.analysis->trace().lane(onLane).events[position]].along;
    };
    // As upright as its events allow: at the latest event inside, and no nearer to a neighbour than it must be.
    double wanted = 0;
    for (std::size_t other = 0; other < cut.counts.size(); ++other) {
        wanted = std::max(wanted, cut.counts[other] > 0 ? along(other, cut.counts[other] - 1) + clearance : 0);
    }
    const std::size_t count = cut.counts[lane];
    constexpr double beforeLane = -16; // So that a first event at the very start of its lane is cleared too.
    const double from = count > 0 ? along(lane, count - 1) : beforeLane;
    const double to = count < layout.analysis->order().laneSize(lane) ? along(lane, count) : layout.bounds.to.along;
    const double margin = std::min(clearance, (to - from) / 2);
    return {.along = std::max(from + margin, std::min(wanted, to - margin)), .across = layout.lanes[lane]};
}

QPolygonF cutLine(const Canvas& canvas, const Cut& cut) {
    const Layout& layout = canvas.layout;
    const auto edge = [&](std::size_t lane, double across) {
        return canvas.map({.along = cutPoint(layout, cut, lane).along, .across = across});
    };
    const std::vector<std::size_t>& lanes = layout.sieve.lanes();
    QPolygonF line{edge(lanes.front(), layout.bounds.from.across)};
    for (std::size_t row = 1; row < lanes.size(); ++row) {
        // It crosses lanes squarely and slants only between them, or a long slant would graze events and their names.
        const double from = layout.lanes[lanes[row - 1]];
        const double to = layout.lanes[lanes[row]];
        line << edge(lanes[row - 1], std::lerp(from, to, 0.36)) << edge(lanes[row], std::lerp(from, to, 0.64));
    }
    return line << edge(lanes.back(), layout.bounds.to.across);
}

void drawCut(const Canvas& canvas, const Scene& words, Scene& scene) {
    const Layout& layout = canvas.layout;
    const std::optional<Cut>& cut = canvas.staging.cut;
    if (!cut || layout.lanes.empty()) {
        return;
    }
    const QPolygonF line = cutLine(canvas, *cut);

    QPolygonF inside = line;
    inside << canvas.map({.along = 0, .across = layout.bounds.to.across})
           << canvas.map({.along = 0, .across = layout.bounds.from.across});
    const QColor colour = canvas.theme.cut;
    scene.add(
        Path{.points = canvas.isPart ? inside.intersected(canvas.window()) : inside, .fill = faded(colour, 0.07)});
    for (QPolygonF& piece : shapes::visiblePieces(line, canvas.window(), words.wordRects())) {
        scene.add(Path{.points = std::move(piece), .stroke = {.colour = colour, .width = 2.4, .dashed = true}});
    }
    for (const std::size_t lane : layout.sieve.lanes()) {
        const QPointF point = canvas.map(cutPoint(layout, *cut, lane));
        scene.add(Box{.rect = QRectF(point - QPointF(4.5, 4.5), QSizeF(9, 9)),
                      .radius = 2,
                      .stroke = {.colour = colour, .width = 2},
                      .fill = canvas.theme.paper});
    }
}

} // namespace lightcone
