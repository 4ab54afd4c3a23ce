#include "diagram/draw/styles.h"

#include "base/strings.h"
#include "diagram/draw/shapes.h"
#include "language/language.h"

#include <cmath>
#include <numbers>

namespace lightcone::styles {
namespace {

/// Its corners lie at the two distances in turn, the first one upwards.
QPolygonF regularPolygon(QPointF centre, int corners, double reach, double otherReach) {
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        points << centre + (QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? reach : otherReach));
    }
    return points;
}

/// With no colours to tell events apart by, a shape stands in for each.
EventShape shapeOf(const EventLook& look, const Theme& theme) {
    constexpr int shapeCount = std::to_underlying(EventShape::Star);
    if (look.shape != EventShape::Usual || look.colour == Colour::Usual || theme.of(look.colour) != theme.ink) {
        return look.shape;
    }
    return static_cast<EventShape>(1 + ((std::to_underlying(look.colour) - 1) % shapeCount));
}

} // namespace

void addLine(Scene& scene, QPolygonF line, LineStyle style, const QColor& colour, const Theme& theme) {
    Stroke stroke{.colour = colour, .width = 1.8};
    switch (style) {
    case LineStyle::Usual:
    case LineStyle::Solid: break;
    case LineStyle::Dashed: stroke = {.colour = colour, .width = 1.8, .dashed = true, .dashes = Dashes::Long}; break;
    case LineStyle::Dotted: stroke = {.colour = colour, .width = 2.4, .dashed = true, .dashes = Dashes::Dots}; break;
    case LineStyle::DashDot: stroke = {.colour = colour, .width = 1.8, .dashed = true, .dashes = Dashes::Mixed}; break;
    case LineStyle::Thick: stroke.width = 3.6; break;
    case LineStyle::Thin: stroke.width = 0.8; break;
    case LineStyle::Double:
        scene.add(Path{.points = line, .stroke = {.colour = colour, .width = 4.6}});
        stroke = {.colour = theme.paper, .width = 2};
        break;
    }
    scene.add(Path{.points = std::move(line), .stroke = stroke});
}

void addMarker(Scene& scene, QPointF centre, const EventLook& look, const Theme& theme) {
    constexpr double radius = shapes::eventRadius;
    const QColor colour = theme.of(look.colour);
    if (look.turn == Turn::Crash) {
        for (const QPointF arm : {QPointF(radius, radius), QPointF(radius, -radius)}) {
            scene.add(Path{.points = QPolygonF({centre - arm, centre + arm}),
                           .stroke = {.colour = look.colour == Colour::Usual ? theme.danger : colour, .width = 4}});
        }
        return;
    }
    const auto addPolygon = [&](int corners, double reach, double otherReach) {
        scene.add(Path{.points = regularPolygon(centre, corners, reach, otherReach), .fill = colour});
    };
    switch (shapeOf(look, theme)) {
    case EventShape::Usual: scene.add(Box::circle(centre, radius, {}, colour)); break;
    case EventShape::Ring:
        scene.add(Box::circle(centre, radius - 1, {.colour = colour, .width = 2.4}, theme.paper));
        break;
    case EventShape::Square: scene.add(Box{.rect = Box::circle(centre, radius - 0.5, {}).rect, .fill = colour}); break;
    case EventShape::Diamond: addPolygon(4, radius + 2, radius + 2); break;
    case EventShape::Triangle: addPolygon(3, radius + 3, radius + 3); break;
    case EventShape::Star: addPolygon(10, radius + 3.5, radius - 2.5); break;
    }
}

double addLegend(Scene& scene, std::span<const MessageKind> kinds, double width, const Theme& theme) {
    constexpr std::size_t mostListed = 24;
    constexpr qsizetype longestTitle = 40;
    constexpr double sample = 46;
    constexpr double row = 22;
    constexpr double size = 14;
    QPointF next(0, row / 2);
    for (const MessageKind& kind : kinds.first(std::min(kinds.size(), mostListed))) {
        QString title = printable(fromUtf8(kind.title.empty() ? kind.name : kind.title.in(currentLanguage().code)));
        title = title.size() > longestTitle ? title.left(longestTitle) + u'…' : title;
        const double length = sample + 8 + typeface::width(title, typeface::Weight::Regular, size);
        if (next.x() > 0 && next.x() + length > width) {
            next = {0, next.y() + row};
        }
        const QColor colour = theme.of(kind.colour);
        addLine(scene, QPolygonF({next + QPointF(2, 0), next + QPointF(sample - 9, 0)}), kind.line, colour, theme);
        scene.add(shapes::arrowhead({next, next + QPointF(sample, 0)}, colour));
        scene.add(Words::at(next + QPointF(sample + 8, 0), Qt::AlignLeft | Qt::AlignVCenter, size,
                            {{.words = title, .colour = theme.ink}}));
        next.rx() += length + 24;
    }
    if (kinds.size() > mostListed) {
        scene.add(Words::at(next, Qt::AlignLeft | Qt::AlignVCenter, size, {{.words = "…", .colour = theme.ink}}));
    }
    return kinds.empty() ? 0 : next.y() + (row / 2);
}

} // namespace lightcone::styles
