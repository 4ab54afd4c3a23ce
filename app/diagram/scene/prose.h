#pragma once

#include "diagram/scene/scene.h"
#include "diagram/scene/theme.h"

namespace lightcone {

/// Sets running text down a column of a scene. Marked parts are bold and in the theme's accent.
class Prose {
public:
    Prose(Scene& scene, const Theme& theme, QPointF corner, double width)
        : scene_(&scene), theme_(&theme), next_(corner), width_(width) {}

    void add(const QString& marked, double size, const QColor& colour,
             typeface::Weight weight = typeface::Weight::Regular);
    void skip(double height) { next_.ry() += height; }
    [[nodiscard]] double bottom() const { return next_.y(); }

private:
    Scene* scene_;
    const Theme* theme_;
    QPointF next_;
    double width_;
};

} // namespace lightcone
