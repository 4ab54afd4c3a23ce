#include "diagram/draw/tag_placer.h"

#include "diagram/draw/shapes.h"
#include "diagram/layout/berths.h"

#include <array>

namespace lightcone {

TagPlacer::TagPlacer(const Canvas& canvas, Scene& scene)
    : canvas_(&canvas), scene_(&scene), obstacles_(canvas.visible.from.along, canvas.visible.to.along) {
    const Projection& projection = canvas.projection();
    for (const Item& item : scene.items) {
        if (const auto* words = std::get_if<Words>(&item)) {
            obstacles_.addLabel({.area = projection.unmap(words->rect)});
        } else if (const auto* box = std::get_if<Box>(&item)) {
            obstacles_.addLabel({.area = projection.unmap(box->rect)});
        } else if (const auto* leader = std::get_if<Path>(&item)) {
            obstacles_.addLine(projection.unmap(leader->points.front()), projection.unmap(leader->points.back()), 1,
                               penalty::crossing);
        }
    }
    addDrawing();
}

void TagPlacer::addDrawing() {
    constexpr std::size_t mostArrowsOnScreen = 300;
    constexpr double hidesLine = 70; // A tag is opaque, so a lane or a cut just passes behind it.
    const Layout& layout = canvas_->layout;
    std::optional<Point> cutBefore;
    for (const std::size_t lane : layout.sieve.lanes()) {
        obstacles_.addLine({.across = layout.lanes[lane]}, {.along = canvas_->laneEnd, .across = layout.lanes[lane]}, 4,
                           2 * hidesLine);
        for (const EventId event : canvas_->eventsInView(lane)) {
            obstacles_.addEvent(layout.centre(event));
        }
        if (const std::optional<Cut>& cut = canvas_->staging.cut) {
            const Point point = cutPoint(layout, *cut, lane);
            obstacles_.addLine(cutBefore.value_or(point), point, 3, hidesLine);
            cutBefore = point;
        }
    }
    std::span<const Arrow> arrows = layout.arrowsNear(canvas_->visible.from.along, canvas_->visible.to.along);
    if (canvas_->isScreen) {
        arrows = arrows.last(std::min(arrows.size(), mostArrowsOnScreen));
    }
    for (const Arrow& arrow : arrows) {
        // As it will be when the step's motion ends, so that no tag jumps about meanwhile.
        if (const double travelled = canvas_->travelled(arrow); travelled > 0) {
            obstacles_.addArrow(arrow, travelled <= arrow.rest ? arrow.rest : 1);
        }
    }
    for (const Casualty& casualty : casualtiesOn(*canvas_)) {
        obstacles_.addArrow(layout.pointerOf(casualty));
    }
}

void TagPlacer::addInFlight(const Arrow& arrow, std::vector<Run> runs, const QColor& colour) {
    const Point rest = arrow.at(arrow.rest);
    add(std::array{rest}, canvas_->map(arrow.at(canvas_->travelled(arrow))) - canvas_->map(rest), std::move(runs),
        colour);
}

void TagPlacer::addBeside(const Arrow& arrow, std::vector<Run> runs, const QColor& colour) {
    add(std::array{arrow.at(arrow.rest), arrow.at(0.35), arrow.at(0.65), arrow.at(0.2), arrow.at(0.8)}, {},
        std::move(runs), colour);
}

void TagPlacer::addAt(EventId event, std::span<const Run> lines, const QColor& colour) {
    std::vector<Words> rows;
    QRectF rect;
    for (const Run& line : lines) {
        rows.push_back(Words::at({0, rect.bottom()}, Qt::AlignLeft | Qt::AlignTop, 13, {line}));
        rect |= rows.back().rect;
    }
    rect.adjust(-7, -3, 7, 3);
    const Berth berth = claimBerth(std::array{canvas_->layout.centre(event)}, 2 * shapes::ringRadius, rect.size());
    const QPointF shift = canvas_->map(berth.area.centre()) - rect.center();
    QPolygonF leader({canvas_->map(berth.area.nearestTo(berth.anchor)), canvas_->map(berth.anchor)});
    shapes::shorten(leader, shapes::eventRadius);
    scene_->add(Path{.points = leader, .stroke = {.colour = colour}});
    scene_->add(Box{.rect = rect.translated(shift),
                    .radius = 6,
                    .stroke = {.colour = colour},
                    .fill = canvas_->theme.tint(colour, 0.08F)});
    for (Words& row : rows) {
        row.rect.translate(shift);
        scene_->add(std::move(row));
    }
}

Berth TagPlacer::claimBerth(std::span<const Point> anchors, double shortestLeader, QSizeF size) {
    constexpr double leavesFrame = 200;
    const Extent extent = canvas_->projection().extentOf(size);
    const Area& bounds = canvas_->layout.bounds;
    std::vector<Berth> berths = berths::onLeaders(anchors, shortestLeader, extent);
    for (Berth& berth : berths) {
        const Extent whole = bounds.united(berth.area).extent();
        const double beyond = whole.along + whole.across - bounds.extent().along - bounds.extent().across;
        berth.cost += beyond > 0.01 ? leavesFrame + beyond : 0;
    }
    std::ranges::stable_sort(berths, {}, &Berth::cost);
    const Berth berth = obstacles_.cheapest(berths);
    obstacles_.addLabel(berth);
    return berth;
}

void TagPlacer::add(std::span<const Point> anchors, QPointF shift, std::vector<Run> runs, const QColor& colour) {
    constexpr double shortestLeader = 11;
    Words words = Words::at({}, Qt::AlignCenter, 13, std::move(runs));
    const Berth berth = claimBerth(anchors, shortestLeader, words.rect.size() + QSizeF(14, 6));
    words.rect.translate(canvas_->map(berth.area.centre()) + shift);
    scene_->add(Path{
        .points =
            QPolygonF({canvas_->map(berth.anchor), canvas_->map(berth.area.nearestTo(berth.anchor))}).translated(shift),
        .stroke = {.colour = colour}});
    shapes::addTag(*scene_, std::move(words), canvas_->theme.tint(colour, 0.08F), colour);
}

} // namespace lightcone
