#include "export/slides/cropping.h"

#include "diagram/draw/shapes.h"

namespace lightcone {
namespace {

struct Cropper {
    QRectF frame;
    Scene* kept;

    void operator()(const Path& path) const {
        const QRectF bounds = path.points.boundingRect();
        if (frame.contains(bounds.topLeft()) && frame.contains(bounds.bottomRight())) {
            kept->add(path);
        } else if (!path.fill.isValid()) {
            for (QPolygonF& piece : shapes::visiblePieces(path.points, frame)) {
                kept->add(Path{.points = std::move(piece), .stroke = path.stroke});
            }
        } else if (const QPolygonF inside = path.points.intersected(frame); !inside.isEmpty()) {
            kept->add(Path{.points = inside, .stroke = path.stroke, .fill = path.fill});
        }
    }

    void operator()(Box box) const {
        // A tag's patch goes with its words, and an event is whole or absent.
        const bool isMark = box.radius > 0 && (box.stroke.colour.isValid() || box.rect.width() == box.rect.height());
        if (isMark ? frame.contains(box.rect) : frame.intersects(box.rect)) {
            box.rect &= frame;
            kept->add(box);
        }
    }

    void operator()(const Hairlines& hairlines) const {
        for (const QLineF& line : hairlines.lines) {
            (*this)(Path{.points = QPolygonF({line.p1(), line.p2()}), .stroke = {.colour = hairlines.colour}});
        }
    }

    void operator()(const Words& words) const {
        if (frame.contains(words.rect)) {
            kept->add(words);
        }
    }
};

} // namespace

Scene croppedTo(const QRectF& frame, const Scene& scene) {
    Scene kept;
    for (const Item& item : scene.items) {
        std::visit(Cropper{.frame = frame, .kept = &kept}, item);
    }
    return kept;
}

} // namespace lightcone
