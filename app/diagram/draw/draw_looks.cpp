#include "diagram/draw/bar_tiers.h"
#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"

namespace lightcone {
namespace {

/// How far along a stretch that ends at the event, or at none, has come.
double endOfStretch(const Canvas& canvas, EventId until) {
    constexpr double ahead = 16;
    const std::optional<Playhead>& playhead = canvas.staging.playhead;
    const auto events = canvas.analysis().timeline().events();
    if (until && canvas.shows(until)) {
        return canvas.layout.events[until].along;
    }
    if (playhead && playhead->shown() > 0 && playhead->shown() < events.size()) {
        return canvas.layout.events[events[playhead->shown() - 1]].along + ahead;
    }
    return canvas.laneEnd - ahead;
}

bool isOnShownLane(const Canvas& canvas, EventId event) {
    return canvas.shows(event) && canvas.layout.sieve.passesLane(canvas.analysis().order().lane(event));
}

} // namespace

void drawBars(const Canvas& canvas, Scene& scene) {
    const auto& tiers = canvas.analysis().get<BarTiers>();
    for (const auto& [event, bar, tier] : tiers.entries) {
        if (!isOnShownLane(canvas, event)) {
            continue;
        }
        const double halfThickness = tiers.halfThickness(canvas.analysis().order().lane(event), tier);
        const Point start = canvas.layout.centre(event);
        const QRectF rect =
            canvas.projection()
                .map(Area{.from = {.along = start.along, .across = start.across - halfThickness},
                          .to = {.along = endOfStretch(canvas, bar->until), .across = start.across + halfThickness}})
                .intersected(canvas.window());
        const QColor colour = canvas.theme.of(bar->colour == Colour::Usual ? Colour::Green : bar->colour);
        if (!rect.isEmpty()) {
            scene.add(Box{.rect = rect,
                          .radius = 3,
                          .stroke = {.colour = colour, .width = 1.2},
                          .fill = canvas.theme.tint(colour, tier % 2 == 0 ? 0.28F : 0.08F)});
        }
    }
}

std::vector<std::vector<QRectF>> downtimesOf(const Canvas& canvas) {
    const Trace& trace = canvas.analysis().trace();
    const CausalOrder& order = canvas.analysis().order();
    std::vector<std::map<std::size_t, EventId>> turns(trace.laneCount());
    for (const auto& [event, look] : trace.eventLooks()) {
        if (look.turn != Turn::None && isOnShownLane(canvas, event)) {
            turns[order.lane(event)][order.position(event)] = event;
        }
    }
    std::vector<std::vector<QRectF>> downtimes(turns.size());
    for (std::size_t lane = 0; lane < turns.size(); ++lane) {
        for (auto turn = turns[lane].begin(); turn != turns[lane].end(); ++turn) {
            if (trace.look(turn->second).turn == Turn::Crash) {
                const Point from = canvas.layout.centre(turn->second);
                const auto next = std::next(turn);
                const double to = next != turns[lane].end() ? canvas.layout.events[next->second].along : canvas.laneEnd;
                downtimes[lane].push_back(
                    canvas.projection().map(Area{.from = {.along = from.along, .across = from.across - 1},
                                                 .to = {.along = to, .across = from.across + 1}}));
            }
        }
    }
    return downtimes;
}

void drawKeptCuts(const Canvas& canvas, const Scene& words, Scene& scene) {
    const auto cuts = keptCuts(canvas.analysis().trace());
    if (cuts.empty()) {
        return;
    }
    const std::vector<QRectF> holes = words.wordRects();
    for (const auto& [name, events] : cuts) {
        if (std::ranges::all_of(events, [&](EventId event) { return canvas.shows(event); })) {
            const QPolygonF line = cutLine(canvas, Cut::through(canvas.analysis().order(), events));
            for (QPolygonF& piece : shapes::visiblePieces(line, canvas.window(), holes)) {
                scene.add(Path{.points = std::move(piece),
                               .stroke = {.colour = faded(canvas.theme.cut, 0.4), .width = 5}}); // Unlike any arrow.
            }
        }
    }
}

} // namespace lightcone
