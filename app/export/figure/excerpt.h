#pragma once

#include "diagram/draw/staging.h"
#include "diagram/layout/layout.h"
#include "diagram/scene/theme.h"
#include "export/figure/figure.h"

namespace lightcone {

/// A diagram as a figure: the whole of it or, if that would be too large, a part.
struct Excerpt {
    Figure figure;
    std::optional<Fault> warning; ///< Says which part.
};

/// It is short enough for one figure.
bool isDrawnWhole(const Layout& layout);
/// `look` gives the background, title and scale. A part covers `wanted` along the lanes, or as much of its start as
/// fits.
Excerpt excerptOf(const Layout& layout, const Staging& staging, const Theme& theme, const Figure& look,
                  std::pair<double, double> wanted);

} // namespace lightcone
