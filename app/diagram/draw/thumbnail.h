#pragma once

#include "analysis/analysis.h"
#include "diagram/scene/scene.h"
#include "diagram/scene/theme.h"

namespace lightcone {

/// The diagram without words, lit as at one of its narration's comparisons or cuts.
Scene thumbnailOf(const AnalysisPtr& analysis, const Theme& theme);

} // namespace lightcone
