#pragma once

#include "diagram/draw/parts.h"

#include <QHash>
#include <QJsonArray>

namespace lightcone {

/// A page's scenes. Each shape is kept once, as SVG, and each scene as how it differs from the one before it.
class SceneAlbum {
public:
    /// Returns the scene's number. The legend is left out, since a page shows that beside the figure.
    int add(const PartedScene& parted);
    /// The same for only those parts that picking an event changes.
    int addHighlight(const PartedScene& parted);

    /// Each is `[kind, owner, markup]`.
    [[nodiscard]] const QJsonArray& shapes() const { return shapes_; }
    /// In each, a number from 0 up is a shape. `-1 - start, length` repeats that stretch of the scene before.
    [[nodiscard]] const QJsonArray& scenes() const { return scenes_; }
    /// Of all the shapes.
    [[nodiscard]] QRectF bounds() const { return bounds_; }
    [[nodiscard]] QRectF boundsOfNames() const { return names_; }

private:
    int shapeOf(const Scene& scene, const ScenePart& part);
    int addShapes(std::vector<int> shapes);

    QHash<QByteArray, int> numbers_;
    QByteArray key_; ///< Reused, since most shapes have been seen before.
    QJsonArray shapes_;
    QJsonArray scenes_;
    std::vector<int> last_;
    QRectF bounds_;
    QRectF names_;
};

} // namespace lightcone
