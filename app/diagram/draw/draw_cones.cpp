#include "base/tr.h"
#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"

#include <algorithm>

namespace lightcone {
namespace {

constexpr double coneMargin = 36;

/// Where the edge of a cone crosses a lane: past its outermost event there, but short of the next one and the apex.
double edgeOn(const Canvas& canvas, const Cones& cones, std::size_t lane, Relation relation) {
    const std::vector<EventId>& events = canvas.analysis().trace().lane(lane).events;
    const auto along = [&](std::size_t position) { return canvas.layout.events[events[position]].along; };
    const double apex = canvas.layout.events[cones.apex()].along;
    if (lane == canvas.analysis().order().lane(cones.apex())) {
        return apex;
    }
    if (relation == Relation::Before) {
        const std::size_t end = cones.pastEnd(lane);
        const double limit = end > 0 && end < events.size() ? (along(end - 1) + along(end)) / 2 : apex;
        return end == 0 ? 0 : std::min({along(end - 1) + coneMargin, limit, apex});
    }
    const std::size_t start = cones.futureStart(lane);
    const double limit = start > 0 && start < events.size() ? (along(start - 1) + along(start)) / 2 : apex;
    return start == events.size() ? canvas.laneEnd : std::max({along(start) - coneMargin, limit, apex});
}

void drawCone(const Canvas& canvas, const Cones& cones, Relation relation, Scene& scene) {
    const Layout& layout = canvas.layout;
    const double toTheEdges = canvas.layout.rows() != nullptr ? canvas.viewport.rect.width() : 0;
    const double overhang = canvas.projection().horizontal() ? captionRow : toTheEdges;
    const double first = layout.bounds.from.across - overhang;
    const double last = layout.bounds.to.across + overhang;
    const double base = relation == Relation::Before ? 0 : canvas.laneEnd;
    QPolygonF outline;
    const auto add = [&](double along, double across) { outline << canvas.map({.along = along, .across = across}); };
    add(base, first);
    add(edgeOn(canvas, cones, layout.sieve.lanes().front(), relation), first);
    for (const std::size_t lane : layout.sieve.lanes()) {
        add(edgeOn(canvas, cones, lane, relation), layout.lanes[lane]);
    }
    add(edgeOn(canvas, cones, layout.sieve.lanes().back(), relation), last);
    add(base, last);
    if (canvas.isPart) {
        outline = outline.intersected(canvas.window());
    }
    scene.add(Path{.points = outline, .fill = faded(canvas.theme.of(relation), 0.1)});
}

/// In the row above the diagram or the one below it, at the cone's end of time.
void drawConeCaption(const Canvas& canvas, const Cones& cones, Relation relation, Scene& scene) {
    constexpr qsizetype longestName = 24;
    const bool past = relation == Relation::Before;
    const QString name = canvas.analysis().nameOf(cones.apex());
    const QString caption = fill(past ? Tr::tr("past of %1") : Tr::tr("future of %1"),
                                 name.size() > longestName ? name.first(longestName) + "…" : name);
    Area span = canvas.layout.bounds;
    span.from.along = canvas.projection().horizontal() ? 0 : span.from.along;
    span.to.along = canvas.laneEnd;
    if (canvas.isScreen && canvas.projection().horizontal()) {
        // They say what the shading means, so they stay in view, as the names do.
        span.from.along =
            std::max(0.0, canvas.projection().unmap(plateRect(canvas.layout, 0, canvas.viewport)).to.along + 8);
        span.to.along = std::min(span.to.along, canvas.visible.to.along);
    }
    const QRectF rect = canvas.projection().map(span).adjusted(12, -captionRow / 2, -12, captionRow / 2);
    const bool above = past != (canvas.projection().direction == TimeDirection::Up);
    const QColor colour = canvas.theme.of(relation);
    shapes::addTag(scene,
                   Words::at({past ? rect.left() : rect.right(), above ? rect.top() : rect.bottom()},
                             past ? Qt::AlignLeft : Qt::AlignRight, 13, {{.words = caption, .colour = colour}}),
                   canvas.theme.tint(colour, 0.1F));
}

} // namespace

void drawCones(const Canvas& canvas, Scene& scene) {
    const std::optional<Cones>& cones = canvas.staging.highlight.cones;
    if (!cones || !canvas.layout.sieve.passes(cones->apex())) {
        return;
    }
    for (const Relation relation : {Relation::Before, Relation::After}) {
        drawCone(canvas, *cones, relation, scene);
        if (canvas.layout.rows() == nullptr) {
            drawConeCaption(canvas, *cones, relation, scene);
        }
    }
}

} // namespace lightcone
