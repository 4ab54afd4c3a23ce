#include "base/tr.h"
#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"
#include "diagram/draw/tag_placer.h"

namespace lightcone {
namespace {

/// Those that have happened by now and whose event is in view.
std::vector<Casualty> casualtiesOn(const Canvas& canvas) {
    constexpr std::size_t mostOnScreen = 40;
    std::vector<Casualty> seen;
    for (const ClockKind* clock : canvas.layout.clocks) {
        for (const Casualty& casualty : clock->column(canvas.analysis()).casualties()) {
            if (canvas.layout.sieve.passes(casualty.event) && canvas.layout.sieve.passes(casualty.rival) &&
                canvas.shows(casualty.since) && !canvas.masks(casualty.since) &&
                canvas.window().contains(canvas.map(casualty.event)) &&
                (!canvas.isScreen || seen.size() < mostOnScreen)) {
                seen.push_back(casualty);
            }
        }
    }
    return seen;
}

/// From the lost write to the one that beat it. On one lane, it swings out.
Arrow pointerOf(const Canvas& canvas, const Casualty& casualty) {
    constexpr double swing = 84;
    Arrow pointer{.from = canvas.layout.centre(casualty.event), .to = canvas.layout.centre(casualty.rival)};
    pointer.turn = pointer.from.across + swing;
    const std::size_t lane = canvas.analysis().order().lane(casualty.event);
    const double neighbour =
        pointer.loops() ? 0 : canvas.layout.lanes[pointer.to.across > pointer.from.across ? lane + 1 : lane - 1];
    pointer.rest =
        pointer.loops() ? 0.5 : (neighbour - pointer.from.across) / (pointer.to.across - pointer.from.across) / 2;
    return pointer;
}

} // namespace

void tagLosses(const Canvas& canvas, Scene& words) {
    const std::vector<Casualty> casualties = casualtiesOn(canvas);
    if (casualties.empty()) {
        return;
    }
    TagPlacer placer(canvas, words);
    for (const Casualty& casualty : casualties) {
        const Arrow pointer = pointerOf(canvas, casualty);
        const QString sentence = fill(Tr::tr("%1 lost to %2"), canvas.analysis().nameOf(casualty.event),
                                      canvas.analysis().nameOf(casualty.rival));
        placer.add(pointer.at(pointer.rest), pointer.at(pointer.rest),
                   {{.words = sentence, .colour = canvas.theme.danger}}, canvas.theme.danger);
    }
}

void drawLosses(const Canvas& canvas, const Scene& words, Scene& scene) {
    const std::vector<Casualty> casualties = casualtiesOn(canvas);
    const std::vector<QRectF> holes = casualties.empty() ? std::vector<QRectF>() : words.wordRects();
    const QColor colour = canvas.theme.danger;
    for (const Casualty& casualty : casualties) {
        QPolygonF line = pointerOf(canvas, casualty).path(canvas.projection());
        shapes::shorten(line, shapes::ringRadius);
        const QPointF tip = line.back();
        shapes::shorten(line, 6);
        scene.add(shapes::arrowhead({line.back(), tip}, colour, 8));
        for (QPolygonF& piece : shapes::visiblePieces(line, canvas.window(), holes)) {
            scene.add(Path{.points = std::move(piece), .stroke = {.colour = colour, .width = 1.1, .dashed = true}});
        }
        scene.add(Box::circle(canvas.map(casualty.event), shapes::eventRadius + 3, {.colour = colour, .width = 1.6},
                              canvas.theme.paper));
        shapes::addCross(scene, canvas.map(casualty.event), colour);
    }
}

} // namespace lightcone
