#include "analysis/message_kinds.h"
#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"
#include "diagram/draw/styles.h"

#include <algorithm>
#include <set>

namespace lightcone {
namespace {

/// Finds the labels that a stretch of the lanes holds, without looking at the rest.
class Holes {
public:
    Holes(const Scene& words, const Projection& projection) : projection_(projection), rects_(words.wordRects()) {
        for (const QRectF& rect : rects_) {
            const Area area = projection.unmap(rect);
            longest_ = std::max(longest_, area.to.along - area.from.along);
        }
        std::ranges::sort(rects_, {}, [this](const QRectF& rect) { return startOf(rect); });
    }

    [[nodiscard]] std::span<const QRectF> near(const Arrow& arrow) const {
        const auto from = [this](double along) {
            return std::ranges::lower_bound(rects_, along, {}, [this](const QRectF& rect) { return startOf(rect); });
        };
        return {from(arrow.from.along - longest_), from(arrow.to.along)};
    }

private:
    [[nodiscard]] double startOf(const QRectF& rect) const { return projection_.unmap(rect).from.along; }

    Projection projection_;
    std::vector<QRectF> rects_;
    double longest_ = 0;
};

QColor colourOf(const Canvas& canvas, const Arrow& arrow, const MessageKind* kind) {
    const Highlight& highlight = canvas.staging.highlight;
    if (const Crossing crossing = canvas.crossing(arrow); crossing != Crossing::None) {
        return crossing == Crossing::Orphan ? canvas.theme.danger : canvas.theme.cut;
    }
    if (canvas.objectsTo(arrow)) {
        return canvas.theme.danger;
    }
    if (kind != nullptr && !highlight.cones) {
        return canvas.theme.of(kind->colour);
    }
    if (!arrow.receiver) {
        return canvas.theme.muted;
    }
    if (!highlight.cones) {
        return canvas.inkOf(arrow.sender);
    }
    const auto within = [&](EventId event, Relation cone) {
        return highlight.relationOf(event) == cone || highlight.relationOf(event) == Relation::Same;
    };
    if (within(arrow.receiver, Relation::Before)) {
        return canvas.theme.before;
    }
    return within(arrow.sender, Relation::After) ? canvas.theme.after : canvas.theme.muted;
}

void drawArrow(const Canvas& canvas, const Arrow& arrow, const Holes& holes, Scene& scene) {
    const MessageKind* kind = canvas.analysis().get<MessageKinds>().of(arrow.message);
    const Stroke stroke{.colour = colourOf(canvas, arrow, kind), .width = 1.8, .dashed = !arrow.receiver};
    const double travelled = canvas.travelled(arrow);
    QPolygonF line = arrow.path(canvas.projection(), travelled);
    const QPointF end = line.back();
    if (travelled < 1 || (!arrow.receiver && canvas.analysis().trace().look(arrow.message).isUnderway)) {
        scene.add(Box::circle(end, 4.5, {}, canvas.theme.before));
    } else if (arrow.receiver) {
        shapes::shorten(line, shapes::eventRadius + 3.5);
        const QPointF tip = line.back();
        shapes::shorten(line, 9);
        scene.add(shapes::arrowhead({line.back(), tip}, stroke.colour));
    } else {
        shapes::shorten(line, 9);
        shapes::addCross(scene, end, stroke.colour);
    }
    for (QPolygonF& piece : shapes::visiblePieces(line, canvas.window(), holes.near(arrow))) {
        if (kind != nullptr) {
            styles::addLine(scene, std::move(piece), kind->line, stroke.colour, canvas.theme);
        } else {
            scene.add(Path{.points = std::move(piece), .stroke = stroke});
        }
    }
}

void addHairlines(const Canvas& canvas, std::span<const Arrow* const> arrows, std::size_t stride, Scene& scene) {
    Hairlines traffic{.colour = canvas.theme.tint(canvas.theme.muted, 0.3F)};
    for (std::size_t index = 0; index < arrows.size(); index += stride) {
        for (const QPolygonF& piece : shapes::visiblePieces(
                 arrows[index]->path(canvas.projection(), canvas.travelled(*arrows[index])), canvas.window())) {
            for (qsizetype point = 1; point < piece.size(); ++point) {
                traffic.lines << QLineF(piece[point - 1], piece[point]);
            }
        }
    }
    scene.add(std::move(traffic));
}

/// Too many to tell apart: an even sample shows where the traffic is.
void drawTraffic(const Canvas& canvas, std::span<const Arrow* const> arrows, Scene& scene) {
    const std::size_t mostDrawn = canvas.isOverview() ? 500 : 24; // More would bury the labels.
    addHairlines(canvas, arrows, 1 + (arrows.size() / mostDrawn), scene);
}

QPolygonF pathOf(const Canvas& canvas, const Link& link) {
    const Point from = canvas.layout.centre(link.from);
    if (link.message && from.across == canvas.layout.centre(link.to).across) {
        for (const Arrow& arrow : canvas.layout.arrowsNear(from.along, from.along)) {
            if (arrow.message == link.message && arrow.receiver == link.to) {
                return arrow.path(canvas.projection());
            }
        }
    }
    return QPolygonF(QList<QPointF>{canvas.map(link.from), canvas.map(link.to)});
}

void drawChain(const Canvas& canvas, Scene& scene) {
    constexpr std::size_t mostOnScreen = 300;
    const Layout& layout = canvas.layout;
    const Highlight& highlight = canvas.staging.highlight;
    std::vector<Link> links;
    std::ranges::copy_if(highlight.chain, std::back_inserter(links), [&](const Link& link) {
        return layout.sieve.passes(link.from) && layout.sieve.passes(link.to) &&
               layout.events[link.to].along >= canvas.visible.from.along &&
               layout.events[link.from].along <= canvas.visible.to.along;
    });
    const std::size_t stride = canvas.isScreen ? 1 + (links.size() / mostOnScreen) : 1;
    for (std::size_t index = 0; index < links.size(); index += stride) {
        const QColor colour = canvas.theme.of(highlight.relationOf(highlight.picked.back()));
        for (QPolygonF& piece : shapes::visiblePieces(pathOf(canvas, links[index]), canvas.window())) {
            scene.add(Path{.points = std::move(piece),
                           .stroke = {.colour = faded(colour, 0.33), .width = stride > 1 ? 3.0 : 10.0}});
        }
    }
}

} // namespace

void drawArrows(const Canvas& canvas, const Scene& words, Scene& scene) {
    constexpr std::size_t mostInFull = 24;
    constexpr std::size_t mostWithEndsInFull = 150;
    std::vector<const Arrow*> arrows;
    const std::span<const Arrow> near = canvas.layout.arrowsNear(canvas.visible.from.along, canvas.visible.to.along);
    // Only a sample of so many would be drawn, so only a sample is looked at.
    const std::size_t stride = canvas.isOverview() ? 1 + (near.size() / 20'000) : 1;
    for (std::size_t index = 0; index < near.size(); index += stride) {
        const Arrow& arrow = near[index];
        const double other = arrow.loops() ? arrow.turn : arrow.to.across;
        if (arrow.to.along >= canvas.visible.from.along && canvas.travelled(arrow) > 0 &&
            std::max(arrow.from.across, other) >= canvas.visible.from.across &&
            std::min(arrow.from.across, other) <= canvas.visible.to.across) {
            arrows.push_back(&arrow);
        }
    }
    drawChain(canvas, scene);
    if (canvas.isScreen && arrows.size() > mostInFull) {
        // In a crowd, arrows that only pass by recede. That also saves most of the time that a frame takes.
        const auto passing = std::ranges::partition(arrows, [&](const Arrow* arrow) {
            return canvas.viewport.rect.contains(canvas.map(arrow->from)) ||
                   canvas.viewport.rect.contains(canvas.map(arrow->to));
        });
        const std::size_t withEnds = arrows.size() - passing.size();
        const std::size_t kept = withEnds > mostWithEndsInFull ? 0 : withEnds;
        drawTraffic(canvas, std::span(arrows).subspan(canvas.isOverview() ? kept : withEnds), scene);
        if (!canvas.isOverview() && kept == 0) {
            addHairlines(canvas, std::span(arrows).first(withEnds), 1, scene);
        }
        arrows.resize(kept);
    }
    const Holes holes(words, canvas.projection());
    for (const Arrow* arrow : arrows) {
        canvas.drawPart(scene, canvas.travelled(*arrow) < 1 ? ScenePart::Kind::Flight : ScenePart::Kind::Arrow,
                        arrow - canvas.layout.arrows.data(), [&] { drawArrow(canvas, *arrow, holes, scene); });
    }
}

} // namespace lightcone
