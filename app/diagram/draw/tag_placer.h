#pragma once

#include "diagram/draw/canvas.h"

namespace lightcone {

/// Puts tags beside points of a diagram, each in the nearest place that hides no words.
class TagPlacer {
public:
    TagPlacer(const Canvas& canvas, Scene& scene) : canvas_(&canvas), scene_(&scene), taken_(scene.wordRects()) {}

    /// On its way, the tag keeps the offset that it will rest at.
    void add(Point rest, Point now, std::vector<Run> runs, const QColor& colour);

private:
    const Canvas* canvas_;
    Scene* scene_;
    std::vector<QRectF> taken_;
};

} // namespace lightcone
