#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"

namespace lightcone {
namespace {

/// Several from one event to others in a row would otherwise lie on one line, and read as a chain.
QPolygonF bowedLine(QPointF from, QPointF to) {
    constexpr int segments = 16;
    const QLineF chord(from, to);
    const double depth = std::min(0.08, 20 / std::max(chord.length(), 1.0));
    const QPointF bow = QPointF(chord.dy(), -chord.dx()) * (chord.dx() < 0 ? -depth : depth);
    QPolygonF line;
    for (int point = 0; point <= segments; ++point) {
        const double part = static_cast<double>(point) / segments;
        line << chord.pointAt(part) + (bow * 4 * part * (1 - part));
    }
    return line;
}

/// Dotted and with a hollow head, since it is no message.
void drawBypass(const Canvas& canvas, QPolygonF line, std::span<const QRectF> holes, Scene& scene) {
    const QColor colour = canvas.theme.muted;
    shapes::shorten(line, shapes::eventRadius + 3.5);
    const QPointF tip = line.back();
    shapes::shorten(line, 10);
    Path head = shapes::arrowhead({line.back(), tip}, canvas.theme.paper, 10);
    head.stroke = {.colour = colour, .width = 1.3};
    head.points << head.points.front();
    for (QPolygonF& piece : shapes::visiblePieces(line, canvas.window(), holes)) {
        scene.add(Path{.points = std::move(piece),
                       .stroke = {.colour = colour, .width = 1.8, .dashed = true, .dashes = Dashes::Dots}});
    }
    scene.add(std::move(head));
}

} // namespace

void drawBypasses(const Canvas& canvas, const Scene& words, Scene& scene) {
    constexpr std::size_t mostInFull = 120;
    constexpr std::size_t mostPassingInFull = 24;
    constexpr std::size_t mostFaint = 300;
    const Layout& layout = canvas.layout;
    const auto alongOf = [&](EventId event) { return layout.centre(event).along; };
    const std::span<const Bypass> near =
        layout.sieve.bypassesNear(canvas.visible.from.along, canvas.visible.to.along, alongOf);
    std::vector<QPolygonF> ending;
    std::vector<QPolygonF> passing;
    const std::size_t stride = canvas.isScreen && canvas.isOverview() ? 1 + (near.size() / 5000) : 1;
    for (std::size_t index = 0; index < near.size(); index += stride) {
        if (const auto [from, to] = near[index]; alongOf(from) <= canvas.visible.to.along && canvas.shows(to)) {
            const QList<QPointF> line{canvas.map(from), canvas.map(to)};
            const bool hasEnd = canvas.window().contains(line.front()) || canvas.window().contains(line.back());
            (hasEnd || !canvas.isScreen ? ending : passing).emplace_back(line);
        }
    }
    if (canvas.isScreen && ending.size() > mostInFull) {
        std::ranges::move(std::exchange(ending, {}), std::back_inserter(passing));
    } else if (ending.size() + passing.size() <= mostPassingInFull) {
        std::ranges::move(std::exchange(passing, {}), std::back_inserter(ending));
    }
    Hairlines faint{.colour = canvas.theme.tint(canvas.theme.muted, 0.2F)};
    const std::size_t thinning = 1 + (passing.size() / (ending.empty() ? mostFaint : mostPassingInFull));
    for (std::size_t index = 0; index < passing.size(); index += thinning) {
        for (const QPolygonF& piece : shapes::visiblePieces(passing[index], canvas.window())) {
            faint.lines << QLineF(piece.front(), piece.back());
        }
    }
    if (!faint.lines.isEmpty()) {
        scene.add(std::move(faint));
    }
    const std::vector<QRectF> holes = ending.empty() ? std::vector<QRectF>() : words.wordRects();
    for (const QPolygonF& line : ending) {
        drawBypass(canvas, bowedLine(line.front(), line.back()), holes, scene);
    }
}

} // namespace lightcone
