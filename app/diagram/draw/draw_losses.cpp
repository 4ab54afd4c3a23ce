#include "base/tr.h"
#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"
#include "diagram/draw/tag_placer.h"

namespace lightcone {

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

void tagLosses(const Canvas& canvas, Scene& words) {
    const std::vector<Casualty> casualties = casualtiesOn(canvas);
    if (casualties.empty()) {
        return;
    }
    TagPlacer placer(canvas, words);
    for (const Casualty& casualty : casualties) {
        const QString sentence = fill(Tr::tr("%1 lost to %2"), canvas.analysis().nameOf(casualty.event),
                                      canvas.analysis().nameOf(casualty.rival));
        placer.addBeside(canvas.layout.pointerOf(casualty), {{.words = sentence, .colour = canvas.theme.danger}},
                         canvas.theme.danger);
    }
}

void drawLosses(const Canvas& canvas, const Scene& words, Scene& scene) {
    const std::vector<Casualty> casualties = casualtiesOn(canvas);
    const std::vector<QRectF> holes = casualties.empty() ? std::vector<QRectF>() : words.wordRects();
    const QColor colour = canvas.theme.danger;
    for (const Casualty& casualty : casualties) {
        QPolygonF line = canvas.layout.pointerOf(casualty).path(canvas.projection());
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
