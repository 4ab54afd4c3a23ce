#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"
#include "diagram/layout/labels.h"

#include <algorithm>

namespace lightcone {
namespace {

/// Names grow as the view shrinks, to stay readable, while they still fit between the lanes.
double plateScale(const Layout& layout, const Viewport& viewport) {
    constexpr double leastZoom = 0.7;
    const std::size_t shown = layout.sieve.lanes().size();
    const double pitch = shown > 1 ? layout.lanes.back() / static_cast<double>(shown - 1) : 2 * layout.plate.across;
    return std::max(1.0, std::min(leastZoom / viewport.zoom, 0.6 * pitch / layout.plate.across));
}

} // namespace

QRectF plateRect(const Layout& layout, std::size_t lane, const Viewport& viewport) {
    if (layout.rows() != nullptr) {
        return hostPlateRect(layout, lane, viewport);
    }
    const double scale = plateScale(layout, viewport);
    const Projection unsqueezed{.direction = viewport.projection.direction};
    const Extent extent{.along = layout.plate.along * scale, .across = layout.plate.across * scale};
    const double home = layout.plateOf(lane).to.along - extent.along;
    const double edge = unsqueezed.unmap(viewport.rect).from.along + (8 / viewport.zoom);
    return unsqueezed.map(
        Area::at({.along = std::max(home, edge), .across = layout.lanes[lane] - (extent.across / 2)}, extent));
}

void drawLanes(const Canvas& canvas, Scene& scene) {
    const std::vector<double> breaks =
        canvas.isOverview() ? std::vector<double>()
                            : canvas.layout.axis->breaks(canvas.visible.from.along, canvas.visible.to.along);
    const std::vector<std::vector<QRectF>> downtimes = downtimesOf(canvas);
    for (const std::size_t shown : canvas.layout.sieve.lanes()) {
        const double across = canvas.layout.lanes[shown];
        for (const double along : breaks) {
            for (const double slash : {along - 3, along + 3}) {
                scene.add(Path{.points = QPolygonF({canvas.map({.along = slash - 3, .across = across + 7}),
                                                    canvas.map({.along = slash + 3, .across = across - 7})}),
                               .stroke = {.colour = canvas.theme.lane, .width = 1.6}});
            }
        }
        const QLineF lane(canvas.map({.along = 0, .across = across}),
                          canvas.map({.along = canvas.laneEnd, .across = across}));
        QLineF shaft = lane;
        shaft.setLength(lane.length() - 6);
        const QPolygonF line({shaft.p1(), shaft.p2()});
        for (QPolygonF& piece : shapes::visiblePieces(line, canvas.window(), downtimes[shown])) {
            scene.add(Path{.points = std::move(piece), .stroke = {.colour = canvas.theme.lane, .width = 2}});
        }
        for (const QRectF& down : downtimes[shown]) {
            for (QPolygonF& piece : shapes::visiblePieces(line, down.intersected(canvas.window()))) {
                scene.add(Path{.points = std::move(piece),
                               .stroke = {.colour = canvas.theme.lane, .width = 1.2, .dashed = true}});
            }
        }
        if (canvas.window().contains(lane.p2())) {
            scene.add(shapes::arrowhead(lane, canvas.theme.lane));
        }
    }
}

void drawPlates(const Canvas& canvas, Scene& scene) {
    const Layout& layout = canvas.layout;
    const Projection unsqueezed{.direction = canvas.projection().direction};
    const auto rectOf = [&](std::size_t lane) {
        return canvas.isPart ? plateRect(layout, lane, canvas.viewport) : unsqueezed.map(layout.plateOf(lane));
    };
    if (canvas.isPart && !layout.lanes.empty()) {
        // Covers what has scrolled under the names.
        Area cover = unsqueezed.unmap(canvas.window());
        cover.to.along = unsqueezed.unmap(rectOf(0)).to.along + 8;
        scene.add(Box{.rect = unsqueezed.map(cover), .fill = canvas.theme.paper});
    }
    Labels labels(canvas.analysis(), layout.clocks);
    for (const std::size_t lane : layout.sieve.lanes()) {
        if (const QRectF rect = rectOf(lane); rect.intersects(canvas.window())) {
            scene.add(
                Box{.rect = rect, .radius = 8, .stroke = {.colour = canvas.theme.border}, .fill = canvas.theme.panel});
            typeface::Caption name = labels.of(canvas.analysis().trace().processes()[lane]);
            name.size *= plateScale(layout, canvas.viewport);
            addCaption(scene, name, rect, Qt::AlignHCenter, canvas.theme);
        }
    }
}

} // namespace lightcone
