#include "export/slides/repainter.h"

#include "diagram/scene/painter.h"

#include <QPainter>

namespace lightcone {
namespace {

/// Places are rounded, since the same one may be reached by different sums.
struct LookHasher {
    static std::size_t of(std::size_t seed, QPointF point) {
        return qHashMulti(seed, qRound64(point.x() * 256), qRound64(point.y() * 256));
    }
    static std::size_t of(const Stroke& stroke, const QColor& fill) {
        return qHashMulti(0, stroke.colour.isValid(), stroke.colour.rgba(), stroke.width, stroke.dashed,
                          std::to_underlying(stroke.dashes), fill.isValid(), fill.rgba());
    }

    std::size_t operator()(const Path& path) const {
        std::size_t hash = of(path.stroke, path.fill);
        for (const QPointF point : path.points) {
            hash = of(hash, point);
        }
        return hash;
    }
    std::size_t operator()(const Box& box) const {
        return of(of(qHashMulti(of(box.stroke, box.fill), box.radius), box.rect.topLeft()), box.rect.bottomRight());
    }
    std::size_t operator()(const Hairlines& hairlines) const {
        std::size_t hash = hairlines.colour.rgba();
        for (const QLineF& line : hairlines.lines) {
            hash = of(of(hash, line.p1()), line.p2());
        }
        return hash;
    }
    std::size_t operator()(const Words& words) const {
        std::size_t hash = of(qHash(words.size), words.rect.topLeft());
        for (const Run& run : words.runs) {
            hash = qHashMulti(hash, run.words, std::to_underlying(run.weight), run.colour.rgba());
        }
        return hash;
    }
};

/// With room for smoothed edges, and for accents that stand above their line.
QRectF inkedBy(const Item& item) {
    return Scene{{item}}.bounds().adjusted(-4, -4, 4, 4);
}

} // namespace

Repainter::Repainter(QSize pixels, double scale, const QColor& paper)
    : picture_(pixels, QImage::Format_RGB32), scale_(scale), paper_(paper), stale_(QPointF(), QSizeF(pixels) / scale) {
    if (picture_.isNull()) {
        throw std::bad_alloc();
    }
}

QRect Repainter::show(Scene scene) {
    QHash<std::size_t, QRectF> next;
    for (const Item& item : scene.items) {
        std::size_t look = std::visit(LookHasher(), item);
        while (next.contains(look)) {
            ++look; // Twins count apart, as two veils are darker than one.
        }
        const QRectF was = shown_.take(look);
        next[look] = was.isNull() ? inkedBy(item) : was;
        stale_ |= was.isNull() ? next[look] : QRectF();
    }
    for (const QRectF& gone : std::as_const(shown_)) {
        stale_ |= gone;
    }
    shown_ = std::move(next);
    const QRectF stale = std::exchange(stale_, {});
    const QRect changed = QRectF(stale.topLeft() * scale_, stale.size() * scale_).toAlignedRect() & picture_.rect();
    if (changed.isEmpty()) {
        return {};
    }
    const double spill = 4 + (1 / scale_);
    scene.dropOutside(stale.adjusted(-spill, -spill, spill, spill));
    QPainter painter(&picture_);
    painter.setClipRect(changed);
    painter.fillRect(changed, paper_);
    painter.scale(scale_, scale_);
    paint(painter, scene);
    return changed;
}

} // namespace lightcone
