#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"
#include "diagram/draw/styles.h"

#include <map>

namespace lightcone {
namespace {

/// One tick for each pixel that holds an event, found by leaps rather than by visiting them all.
void drawDensity(const Canvas& canvas, Scene& scene) {
    const double pixel = 1 / (canvas.viewport.zoom * canvas.projection().squeeze);
    std::map<QRgb, Hairlines> byColour;
    for (std::size_t lane = 0; lane < canvas.layout.lanes.size(); ++lane) {
        for (auto events = canvas.eventsInView(lane); !events.empty();) {
            const Point centre = canvas.layout.centre(events.front());
            const Relation relation = canvas.staging.highlight.relationOf(events.front());
            const QColor colour = relation == Relation::Same ? canvas.inkOf(events.front()) : canvas.theme.of(relation);
            Hairlines& ticks = byColour[colour.rgb()];
            ticks.colour = colour;
            ticks.lines << QLineF(canvas.map({.along = centre.along, .across = centre.across - shapes::eventRadius}),
                                  canvas.map({.along = centre.along, .across = centre.across + shapes::eventRadius}));
            events = {std::ranges::upper_bound(events, centre.along + pixel, {},
                                               [&](EventId event) { return canvas.layout.events[event].along; }),
                      events.end()};
        }
    }
    for (auto& [colour, ticks] : byColour) {
        scene.add(std::move(ticks));
    }
}

void drawMarker(const Canvas& canvas, EventId event, Scene& scene) {
    const Highlight& highlight = canvas.staging.highlight;
    if (canvas.shows(event) && canvas.analysis().trace().missing(event) > 0) {
        scene.add(Box::circle(canvas.map(event), shapes::eventRadius + 1,
                              {.colour = canvas.theme.of(highlight.relationOf(event)), .width = 1.4, .dashed = true},
                              canvas.theme.paper));
        return;
    }
    if (canvas.layout.sieve.runOf(event) > 1) {
        scene.add(Box::circle(canvas.map(event) + canvas.map({.along = 5}), shapes::eventRadius,
                              {.colour = canvas.theme.muted, .width = 1.4}, canvas.theme.paper));
    }
    // The marks of a comparison say more than the author's do.
    if (canvas.shows(event) && highlight.relationOf(event) == Relation::Same) {
        Theme theme = canvas.theme;
        theme.ink = canvas.inkOf(event);
        styles::addMarker(scene, canvas.map(event), canvas.analysis().trace().look(event), theme);
        return;
    }
    scene.add(canvas.shows(event)
                  ? shapes::marker(canvas.map(event), highlight.relationOf(event), canvas.theme)
                  : Box::circle(canvas.map(event), 3.5, {.colour = canvas.theme.lane}, canvas.theme.paper));
}

} // namespace

void drawEvents(const Canvas& canvas, Scene& scene) {
    constexpr std::size_t mostInFull = 600;
    const Highlight& highlight = canvas.staging.highlight;
    const auto drawAsPart = [&](EventId event) {
        canvas.drawPart(scene, canvas.shows(event) ? ScenePart::Kind::Marker : ScenePart::Kind::Other,
                        canvas.analysis().timeline().rank(event), [&] { drawMarker(canvas, event, scene); });
    };
    if (const EventId event = canvas.staging.spotlight;
        event && canvas.shows(event) && canvas.layout.sieve.passes(event)) {
        scene.add(Box::circle(canvas.map(event), shapes::ringRadius + 1, {}, faded(canvas.theme.flash, 0.85)));
    }
    std::size_t inView = 0;
    for (std::size_t lane = 0; lane < canvas.layout.lanes.size(); ++lane) {
        inView += canvas.eventsInView(lane).size();
    }
    if (canvas.isOverview() && inView > mostInFull) {
        drawDensity(canvas, scene);
    } else {
        for (std::size_t lane = 0; lane < canvas.layout.lanes.size(); ++lane) {
            std::ranges::for_each(canvas.eventsInView(lane), drawAsPart);
        }
    }
    for (const EventId event : highlight.picked) {
        if (canvas.layout.sieve.passes(event)) {
            canvas.drawPart(scene, ScenePart::Kind::Ring, canvas.analysis().timeline().rank(event), [&] {
                scene.add(
                    Box::circle(canvas.map(event), shapes::ringRadius, {.colour = canvas.theme.ink, .width = 1.8}));
            });
        }
    }
}

} // namespace lightcone
