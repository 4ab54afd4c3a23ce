#pragma once

#include "diagram/scene/typeface.h"

#include <QColor>
#include <QLineF>
#include <QPolygonF>

#include <variant>

namespace lightcone {

enum class Dashes : std::uint8_t { Short, Long, Dots, Mixed };

/// An invalid colour draws nothing, for strokes and fills alike.
struct Stroke {
    QColor colour;
    double width = 1;
    bool dashed = false;
    Dashes dashes = Dashes::Short;

    /// The lengths of dashes and gaps in turn, in widths, to which round ends add. Empty unless it is dashed.
    [[nodiscard]] QList<double> pattern() const;
};

/// A line through points, or with a fill the polygon that they bound.
struct Path {
    QPolygonF points;
    Stroke stroke;
    QColor fill;
};

/// A rounded rectangle, or a circle if the radius is half its side.
struct Box {
    QRectF rect;
    double radius = 0;
    Stroke stroke;
    QColor fill;

    static Box circle(QPointF centre, double radius, Stroke stroke, QColor fill = {}) {
        return {.rect = {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)},
                .radius = radius,
                .stroke = stroke,
                .fill = fill};
    }
};

/// Many thin lines, drawn the quickest way.
struct Hairlines {
    QList<QLineF> lines;
    QColor colour;
};

struct Run {
    QString words;
    typeface::Weight weight = typeface::Weight::Regular;
    QColor colour;
};

/// One line of plain text.
struct Words {
    QRectF rect;
    double size = typeface::baseSize;
    std::vector<Run> runs;

    /// With the point that `alignment` names at `anchor`.
    static Words at(QPointF anchor, Qt::Alignment alignment, double size, std::vector<Run> runs);
    [[nodiscard]] QString text() const;
    [[nodiscard]] QPointF baseline() const { return {rect.left(), rect.top() + (size * typeface::ascent)}; }
};

using Item = std::variant<Path, Box, Hairlines, Words>;

/// A picture as plain shapes, back to front. The screen and every export draw the same one.
struct Scene {
    std::vector<Item> items;

    void add(Item item) { items.push_back(std::move(item)); }
    /// Adds another scene at the top of `room`, centred and scaled to fit, up to `largest` times its own size.
    /// Returns the part that it takes.
    QRectF addFitted(const Scene& other, const QRectF& room, double largest = 1);
    [[nodiscard]] QRectF bounds() const;
    void dropOutside(const QRectF& frame);
    /// Where its lines of text are, with a little air at their ends.
    [[nodiscard]] std::vector<QRectF> wordRects() const;
};

} // namespace lightcone
