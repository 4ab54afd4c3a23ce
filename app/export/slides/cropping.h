#pragma once

#include "diagram/scene/scene.h"

namespace lightcone {

/// What lies inside the frame, for a format that cannot clip. Lines and areas are cut at its edge; words and marks
/// that cross it are left out.
Scene croppedTo(const QRectF& frame, const Scene& scene);

} // namespace lightcone
