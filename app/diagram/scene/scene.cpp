#include "diagram/scene/scene.h"

#include <QTransform>

#include <array>

namespace lightcone {
namespace {

struct BoundsFinder {
    static QRectF grown(const QRectF& rect, double by) { return rect.adjusted(-by, -by, by, by); }

    QRectF operator()(const Path& path) const { return grown(path.points.boundingRect(), path.stroke.width / 2); }
    QRectF operator()(const Box& box) const { return grown(box.rect, box.stroke.width / 2); }
    QRectF operator()(const Words& words) const { return words.rect; }
    QRectF operator()(const Hairlines& hairlines) const {
        QRectF bounds;
        for (const QLineF& line : hairlines.lines) {
            bounds |= QRectF(line.p1(), line.p2()).normalized();
        }
        return bounds;
    }
};

struct Mover {
    QTransform transform;

    [[nodiscard]] double scale() const { return transform.m11(); }
    void operator()(Path& path) const {
        path.points = transform.map(path.points);
        path.stroke.width *= scale();
    }
    void operator()(Box& box) const {
        box.rect = transform.mapRect(box.rect);
        box.radius *= scale();
        box.stroke.width *= scale();
    }
    void operator()(Words& words) const {
        words.rect = transform.mapRect(words.rect);
        words.size *= scale();
    }
    void operator()(Hairlines& hairlines) const {
        for (QLineF& line : hairlines.lines) {
            line = transform.map(line);
        }
    }
};

} // namespace

QList<double> Stroke::pattern() const {
    static const std::array<QList<double>, 4> patterns{{{2, 2.8}, {4.5, 3.2}, {0.05, 2.2}, {6, 2.6, 0.1, 2.6}}};
    return dashed ? patterns.at(std::to_underlying(dashes)) : QList<double>();
}

Words Words::at(QPointF anchor, Qt::Alignment alignment, double size, std::vector<Run> runs) {
    std::erase_if(runs, [](const Run& run) { return run.words.isEmpty(); });
    QSizeF extent(0, size * typeface::lineSpacing);
    for (const Run& run : runs) {
        extent.rwidth() += typeface::width(run.words, run.weight, size);
    }
    const auto share = [&](Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
        return 0.5 - (alignment.testFlag(start) ? 0.5 : 0) + (alignment.testFlag(end) ? 0.5 : 0);
    };
    const QPointF corner = anchor - QPointF(extent.width() * share(Qt::AlignLeft, Qt::AlignRight),
                                            extent.height() * share(Qt::AlignTop, Qt::AlignBottom));
    return {.rect = {corner, extent}, .size = size, .runs = std::move(runs)};
}

QString Words::text() const {
    QString all;
    for (const Run& run : runs) {
        all += run.words;
    }
    return all;
}

QRectF Scene::addFitted(const Scene& other, const QRectF& room, double largest) {
    const QRectF source = other.bounds();
    const double scale = std::min({largest, room.width() / source.width(), room.height() / source.height()});
    QTransform transform = QTransform::fromTranslate(room.center().x(), room.top());
    transform.scale(scale, scale).translate(-source.center().x(), -source.top());
    for (Item item : other.items) {
        std::visit(Mover{transform}, item);
        add(std::move(item));
    }
    return transform.mapRect(source);
}

std::vector<QRectF> Scene::wordRects() const {
    std::vector<QRectF> rects;
    for (const Item& item : items) {
        if (const auto* words = std::get_if<Words>(&item)) {
            rects.push_back(words->rect.adjusted(-2, 0, 2, 0));
        }
    }
    return rects;
}

void Scene::dropOutside(const QRectF& frame) {
    std::erase_if(items, [&](const Item& item) {
        return !std::visit(BoundsFinder(), item).adjusted(-1, -1, 1, 1).intersects(frame);
    });
}

QRectF Scene::bounds() const {
    QRectF all;
    for (const Item& item : items) {
        all |= std::visit(BoundsFinder(), item);
    }
    return all;
}

} // namespace lightcone
