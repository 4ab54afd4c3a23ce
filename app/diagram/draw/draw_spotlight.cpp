#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"

namespace lightcone {
namespace {

/// Corners around the event, which no relation and no pick is drawn with.
void addBrackets(Scene& scene, QPointF centre, double reach, const Theme& theme) {
    scene.add(Box{.rect = QRectF(centre - QPointF(reach, reach), centre + QPointF(reach, reach)),
                  .fill = faded(theme.flash, 0.8)});
    for (const QPointF corner : {QPointF(-1, -1), QPointF(1, -1), QPointF(1, 1), QPointF(-1, 1)}) {
        const QPointF tip = corner * reach;
        scene.add(Path{.points = QList<QPointF>{centre + QPointF(tip.x() / 2, tip.y()), centre + tip,
                                                centre + QPointF(tip.x(), tip.y() / 2)},
                       .stroke = {.colour = theme.ink, .width = reach / 9}});
    }
}

} // namespace

void drawSpotlight(const Canvas& canvas, Scene& scene) {
    constexpr std::size_t mostInFull = 300;
    constexpr double leastPixels = 6;
    const EventSetPtr& lit = canvas.staging.lit;
    if (!lit) {
        return;
    }
    const double reach = std::max(shapes::ringRadius - 1, leastPixels / canvas.viewport.zoom);
    // In an overview, one mark stands for all that it would cover.
    const double covered = canvas.isOverview() ? reach / canvas.projection().squeeze : 0;
    std::vector<QPointF> centres;
    for (const std::size_t lane : canvas.layout.sieve.lanes()) {
        for (std::span<const EventId> events = canvas.eventsInView(lane); !events.empty();) {
            const auto found = std::ranges::find_if(
                events, [&](EventId event) { return lit->contains(event) && canvas.shows(event); });
            if (found == events.end()) {
                break;
            }
            centres.push_back(canvas.map(*found));
            events = {std::ranges::lower_bound(found + 1, events.end(), canvas.layout.centre(*found).along + covered,
                                               {}, [&](EventId event) { return canvas.layout.centre(event).along; }),
                      events.end()};
        }
    }
    if (!canvas.isScreen || centres.size() <= mostInFull) {
        for (const QPointF centre : centres) {
            addBrackets(scene, centre, reach, canvas.theme);
        }
        return;
    }
    Hairlines ticks{.colour = canvas.theme.concurrent};
    const QPointF across = canvas.map({.across = shapes::eventRadius + reach});
    for (const QPointF centre : centres) {
        ticks.lines << QLineF(centre - across, centre + across);
    }
    scene.add(std::move(ticks));
}

void drawTrail(const Canvas& canvas, Scene& scene) {
    constexpr std::size_t mostOnScreen = 400;
    if (!canvas.staging.trail) {
        return;
    }
    const Layout& layout = canvas.layout;
    const Timeline& timeline = canvas.analysis().timeline();
    const Chain& trail = *canvas.staging.trail;
    // A hidden event has no place of its own, so the stretch in view is found by the shown ones' ranks.
    std::size_t earliest = timeline.events().size();
    std::size_t latest = 0;
    for (const std::size_t lane : layout.sieve.lanes()) {
        const auto events = layout.eventsBetween(lane, canvas.visible.from.along, canvas.visible.to.along);
        earliest = events.empty() ? earliest : std::min(earliest, timeline.rank(events.front()));
        latest = events.empty() ? latest : std::max(latest, timeline.rank(events.back()));
    }
    const auto first = std::ranges::lower_bound(trail, earliest, {}, [&](Link link) { return timeline.rank(link.to); });
    const std::span links(first, std::ranges::upper_bound(first, trail.end(), latest, {},
                                                          [&](Link link) { return timeline.rank(link.from); }));
    const std::size_t stride = canvas.isScreen ? 1 + (links.size() / mostOnScreen) : 1;
    const double width = std::max(11.0, 5 / canvas.viewport.zoom);
    for (std::size_t index = 0; index < links.size(); index += stride) {
        if (const Link& link = links[index]; layout.sieve.passes(link.from) && layout.sieve.passes(link.to)) {
            const QPolygonF line(QList<QPointF>{canvas.map(link.from), canvas.map(link.to)});
            for (QPolygonF& piece : shapes::visiblePieces(line, canvas.window())) {
                scene.add(Path{.points = std::move(piece), .stroke = {.colour = canvas.theme.flash, .width = width}});
            }
        }
    }
}

} // namespace lightcone
