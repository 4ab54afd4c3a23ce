#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"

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
    const double from = count > 0 ? along(lane, count - 1) : 0;
    const double to = count < layout.analysis->order().laneSize(lane) ? along(lane, count) : layout.bounds.to.along;
    const double margin = std::min(clearance, (to - from) / 2);
    return {.along = std::max(from + margin, std::min(wanted, to - margin)), .across = layout.lanes[lane]};
}

QPolygonF cutLine(const Canvas& canvas, const Cut& cut) {
    const Layout& layout = canvas.layout;
    const auto edge = [&](std::size_t lane, double across) {
        return canvas.map({.along = cutPoint(layout, cut, lane).along, .across = across});
    };
    QPolygonF line{edge(layout.sieve.lanes().front(), layout.bounds.from.across)};
    for (const std::size_t lane : layout.sieve.lanes()) {
        line << canvas.map(cutPoint(layout, cut, lane));
    }
    return line << edge(layout.sieve.lanes().back(), layout.bounds.to.across);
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
    for (const QPointF point : line.sliced(1, line.size() - 2)) {
        scene.add(Box{.rect = QRectF(point - QPointF(4.5, 4.5), QSizeF(9, 9)),
                      .radius = 2,
                      .stroke = {.colour = colour, .width = 2},
                      .fill = canvas.theme.paper});
    }
}

} // namespace lightcone
