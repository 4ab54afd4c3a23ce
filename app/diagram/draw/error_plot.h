#pragma once

#include "analysis/analysis.h"
#include "diagram/scene/scene.h"
#include "diagram/scene/theme.h"

namespace lightcone {

/// Each wall clock's error over the trace's true time, inside `frame`. The `stressed` lane's line is the boldest.
Scene errorPlot(const Analysis& analysis, std::size_t stressed, const QRectF& frame, const Theme& theme);

} // namespace lightcone
