#include "diagram/scene/painter.h"

#include <QPainter>

namespace lightcone {
namespace {

struct ItemPainter {
    QPainter* painter;

    void use(const Stroke& stroke, const QColor& fill, Qt::PenCapStyle cap = Qt::RoundCap) const {
        QPen pen(stroke.colour, stroke.width, Qt::SolidLine, cap, Qt::RoundJoin);
        if (stroke.dashed) {
            pen.setDashPattern(stroke.pattern());
        }
        painter->setPen(stroke.colour.isValid() ? pen : Qt::NoPen);
        painter->setBrush(fill.isValid() ? QBrush(fill) : Qt::NoBrush);
    }

    void operator()(const Path& path) const {
        // A single line with flat ends has a far quicker route through the rasteriser.
        use(path.stroke, path.fill, path.points.size() == 2 && !path.stroke.dashed ? Qt::FlatCap : Qt::RoundCap);
        if (path.fill.isValid()) {
            painter->drawPolygon(path.points);
        } else if (path.points.size() == 2) {
            painter->drawLine(path.points[0], path.points[1]);
        } else {
            painter->drawPolyline(path.points);
        }
    }

    void operator()(const Box& box) const {
        use(box.stroke, box.fill);
        painter->drawRoundedRect(box.rect, box.radius, box.radius);
    }

    void operator()(const Hairlines& hairlines) const {
        painter->setRenderHint(QPainter::Antialiasing, false);
        painter->setPen(QPen(hairlines.colour, 0));
        painter->drawLines(hairlines.lines);
        painter->setRenderHint(QPainter::Antialiasing);
    }

    void operator()(const Words& words) const {
        const QTransform outer = painter->transform();
        painter->translate(words.baseline());
        painter->scale(words.size / typeface::baseSize, words.size / typeface::baseSize);
        double x = 0;
        for (const Run& run : words.runs) {
            painter->setFont(typeface::font(run.weight));
            painter->setPen(run.colour);
            painter->drawText(QPointF(x, 0), run.words);
            x += typeface::width(run.words, run.weight, typeface::baseSize);
        }
        painter->setTransform(outer);
    }
};

} // namespace

void paint(QPainter& painter, const Scene& scene) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    for (const Item& item : scene.items) {
        std::visit(ItemPainter{&painter}, item);
    }
    painter.restore();
}

} // namespace lightcone
