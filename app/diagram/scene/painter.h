#pragma once

#include "diagram/scene/scene.h"

class QPainter;

namespace lightcone {

/// Draws under the painter's own transform, and leaves the painter as it was.
void paint(QPainter& painter, const Scene& scene);

} // namespace lightcone
