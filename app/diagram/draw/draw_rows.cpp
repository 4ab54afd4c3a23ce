#include "diagram/draw/canvas.h"
#include "diagram/draw/host_colours.h"
#include "diagram/draw/shapes.h"
#include "diagram/layout/short_words.h"

namespace lightcone {

QRectF hostPlateRect(const Layout& layout, std::size_t lane, const Viewport& viewport) {
    const std::vector<std::size_t>& shown = layout.sieve.lanes();
    const bool isRaised =
        layout.plate.along > Rows::nameHeight && (std::ranges::lower_bound(shown, lane) - shown.begin()) % 2 == 1;
    const double foot = viewport.rect.top() - layout.bounds.from.along - 4 - (isRaised ? Rows::nameHeight : 0);
    return {layout.lanes[lane] - (layout.plate.across / 2), foot - Rows::nameHeight + 1, layout.plate.across,
            Rows::nameHeight - 2};
}

void addRowBands(Scene& scene, const Layout& layout, const Highlight& highlight, const Theme& theme,
                 const Viewport& viewport) {
    const Rows& rows = *layout.rows();
    const double height = Rows::pitch * viewport.projection.squeeze;
    const auto add = [&](std::size_t row, double least, const QColor& colour) {
        const double half = std::max(height, least) / 2;
        const double middle = viewport.projection.map(Point{.along = Rows::alongOf(row)}).y();
        if (middle + half > viewport.rect.top() && middle - half < viewport.rect.bottom()) {
            scene.add(
                Box{.rect = {viewport.rect.left(), middle - half, viewport.rect.width(), 2 * half}, .fill = colour});
        }
    };
    if (!viewport.isOverview()) {
        const Area seen = viewport.projection.unmap(viewport.rect);
        for (std::size_t row = rows.rowAt(seen.from.along) | 1U; row <= rows.rowAt(seen.to.along); row += 2) {
            add(row, 0, theme.tint(theme.muted, 0.045F));
        }
    }
    for (const EventId event : highlight.picked) {
        if (layout.sieve.passes(event)) {
            add(rows.rowOf(event), 3, theme.tint(theme.ink, 0.15F));
        }
    }
}

void drawHostLanes(const Canvas& canvas, Scene& scene) {
    const QRectF window = canvas.window();
    const double end = std::min(window.bottom(), canvas.map({.along = canvas.layout.bounds.to.along}).y());
    for (const std::size_t lane : canvas.layout.sieve.lanes()) {
        const double x = canvas.layout.lanes[lane];
        if (x >= window.left() && x <= window.right() && window.top() < end) {
            const QColor colour = colourOf(canvas.analysis().trace().processes()[lane], canvas.theme);
            scene.add(Path{.points = QPolygonF(QList<QPointF>{{x, window.top()}, {x, end}}),
                           .stroke = {.colour = canvas.theme.tint(colour, 0.45F), .width = 3}});
        }
    }
}

void drawHostPlates(const Canvas& canvas, Scene& scene) {
    const Layout& layout = canvas.layout;
    QRectF cover = canvas.window();
    cover.setBottom(canvas.viewport.rect.top() - layout.bounds.from.along);
    scene.add(Box{.rect = cover, .fill = canvas.theme.panel});
    const TextRoom room{.width = layout.plate.across - 12, .size = Rows::nameSize, .weight = typeface::Weight::Bold};
    Scene plates; // Above the stems, which lead the raised ones to their lanes.
    for (const std::size_t lane : layout.sieve.lanes()) {
        if (const QRectF rect = hostPlateRect(layout, lane, canvas.viewport); rect.intersects(canvas.window())) {
            const QColor colour = colourOf(canvas.analysis().trace().processes()[lane], canvas.theme);
            const QColor line = canvas.theme.tint(colour, 0.45F);
            scene.add(Path{.points = QPolygonF(QList<QPointF>{rect.center(), {rect.center().x(), cover.bottom()}}),
                           .stroke = {.colour = line, .width = 3}});
            plates.add(
                Box{.rect = rect, .radius = 8, .stroke = {.colour = line}, .fill = canvas.theme.tint(colour, 0.1F)});
            plates.add(Words::at(
                rect.center(), Qt::AlignCenter, room.size,
                {{.words = shortLaneName(canvas.analysis(), lane, room), .weight = room.weight, .colour = colour}}));
        }
    }
    std::ranges::move(plates.items, std::back_inserter(scene.items));
}

} // namespace lightcone
