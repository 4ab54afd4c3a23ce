#include "analysis/clocks/physical_columns.h"
#include "analysis/times.h"
#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"
#include "diagram/layout/obstacles.h"

namespace lightcone {
namespace {

constexpr double readingSize = 11;

/// The least of 1, 2, 5, 10, 20, ... that is no smaller.
Millis roundStep(double least) {
    for (Millis decade = 1;; decade *= 10) {
        for (const Millis step : {decade, 2 * decade, 5 * decade}) {
            if (static_cast<double>(step) >= least) {
                return step;
            }
        }
    }
}

/// The true times in view at which the ruler has a number.
std::vector<Millis> rulerTicks(const Canvas& canvas) {
    const TimeAxis& axis = *canvas.layout.axis;
    const Millis first = axis.timeAt(std::max(canvas.visible.from.along, 0.0));
    const Millis last = axis.timeAt(std::min(canvas.visible.to.along, canvas.laneEnd));
    const QSizeF widest(typeface::width(timeText(canvas.analysis().trace(), axis.timeAt(canvas.layout.bounds.to.along)),
                                        typeface::Weight::Regular, readingSize),
                        readingSize);
    const Millis step =
        roundStep((canvas.projection().extentOf(widest).along + 45) / (axis.scale() * canvas.projection().squeeze));
    std::vector<Millis> ticks;
    for (Millis time = first / step * step; time <= last; time += step) {
        if (const double along = axis.at(time).enter; along >= 0 && along <= canvas.laneEnd - 30) {
            ticks.push_back(time);
        }
    }
    return ticks;
}

/// The marks, labels and arrows in view.
Obstacles obstaclesInView(const Canvas& canvas) {
    constexpr std::size_t mostArrowsOnScreen = 300;
    const Layout& layout = canvas.layout;
    const Area near = canvas.visible.grown(80);
    Obstacles obstacles(near.from.along, near.to.along);
    for (const PlacedLabel& label : layout.labelsNear(near.from.along, near.to.along)) {
        obstacles.addLabel({.area = label.area});
    }
    for (const Annotation& annotation : layout.annotations) {
        obstacles.addLabel({.area = annotation.area, .anchor = annotation.anchor, .hasLeader = annotation.hasLeader});
    }
    for (const std::size_t lane : layout.sieve.lanes()) {
        for (const EventId event : canvas.eventsInView(lane)) {
            obstacles.addEvent(layout.centre(event));
        }
    }
    const std::span<const Arrow> arrows = layout.arrowsNear(near.from.along, near.to.along);
    for (const Arrow& arrow : canvas.isScreen ? arrows.last(std::min(arrows.size(), mostArrowsOnScreen)) : arrows) {
        obstacles.addArrow(arrow);
    }
    return obstacles;
}

/// On the lines themselves.
void drawReadings(const Canvas& canvas, std::span<const Millis> ticks, Scene& words) {
    const Obstacles obstacles = obstaclesInView(canvas);
    const PhysicalStamps& stamps = canvas.analysis().get<WallColumn>().stamps();
    for (const std::size_t lane : canvas.layout.sieve.lanes()) {
        for (const Millis time : ticks) {
            const Point point{.along = canvas.layout.axis->at(time).enter, .across = canvas.layout.lanes[lane]};
            Words reading = Words::at(canvas.map(point), Qt::AlignCenter, readingSize,
                                      {{.words = timeText(canvas.analysis().trace(), stamps.wallAt(lane, time)),
                                        .colour = canvas.theme.muted}});
            const Berth berth{.area = canvas.projection().unmap(reading.rect.adjusted(-3, 0, 3, 0)), .anchor = point};
            if (reading.rect.intersects(canvas.window()) &&
                obstacles.costOf(berth, penalty::crossing) < penalty::crossing) {
                words.add(Box{.rect = reading.rect.adjusted(-3, 1, 3, -1), .radius = 4, .fill = canvas.theme.paper});
                words.add(std::move(reading));
            }
        }
    }
}

void drawSpan(const Canvas& canvas, const TimeSpan& span, double across, Scene& scene) {
    const bool isWait = span.kind == TimeSpan::Kind::Wait;
    const double depth = isWait ? 4 : 10;
    const double from = std::max({canvas.layout.axis->at(span.from).enter, canvas.visible.from.along - 20, 0.0});
    const double to =
        std::min({canvas.layout.axis->at(span.to).leave, canvas.visible.to.along + 20, canvas.laneEnd - 12});
    const QColor colour = isWait ? canvas.theme.concurrent : canvas.theme.cut;
    if (from < to) {
        scene.add(Box{.rect = canvas.projection().map(Area{.from = {.along = from, .across = across - depth},
                                                           .to = {.along = to, .across = across + depth}}),
                      .radius = 2,
                      .stroke = {.colour = faded(colour, 0.6)},
                      .fill = faded(colour, isWait ? 0.75 : 0.1)});
    }
}

} // namespace

void drawRuler(const Canvas& canvas, Scene& words, Scene& scene) {
    if (!canvas.layout.ruler) {
        return;
    }
    const double across = *canvas.layout.ruler;
    const auto line = [&](Point from, Point to, const QColor& colour) {
        scene.add(Path{.points = QPolygonF({canvas.map(from), canvas.map(to)}), .stroke = {.colour = colour}});
    };
    line({.along = std::max(canvas.visible.from.along, 0.0), .across = across},
         {.along = std::min(canvas.visible.to.along, canvas.laneEnd), .across = across}, canvas.theme.muted);
    const std::vector<Millis> ticks = rulerTicks(canvas);
    if (!canvas.isOverview()) {
        drawReadings(canvas, ticks, words);
    }
    for (const Millis time : ticks) {
        const Point foot{.along = canvas.layout.axis->at(time).enter, .across = across - 5};
        line(foot, {.along = foot.along, .across = across}, canvas.theme.muted);
        line({.along = foot.along, .across = across}, {.along = foot.along, .across = canvas.layout.lanes.back() + 10},
             faded(canvas.theme.lane, 0.25));
        Words number = Words::at(canvas.map({.along = foot.along, .across = foot.across - 2}),
                                 canvas.projection().horizontal() ? Qt::AlignBottom : Qt::AlignRight, readingSize,
                                 {{.words = timeText(canvas.analysis().trace(), time), .colour = canvas.theme.ink}});
        if (canvas.projection().unmap(number.rect).from.along > -6) {
            words.add(std::move(number));
        }
    }
}

void drawSpans(const Canvas& canvas, Scene& scene) {
    for (const ClockKind* clock : canvas.isOverview() ? Clocks() : canvas.layout.clocks) {
        const ClockColumn& column = clock->column(canvas.analysis());
        for (std::size_t lane = 0; lane < canvas.layout.lanes.size(); ++lane) {
            for (const EventId event : canvas.eventsInView(lane)) {
                for (const TimeSpan& span :
                     canvas.shows(event) && !canvas.masks(event) ? column.spans(event) : std::vector<TimeSpan>()) {
                    drawSpan(canvas, span, canvas.layout.lanes[lane], scene);
                }
            }
        }
    }
}

} // namespace lightcone
