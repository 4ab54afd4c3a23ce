#pragma once

#include "diagram/draw/compose.h"
#include "export/figure/figure.h"

namespace lightcone {

inline constexpr std::size_t mostExportedSteps = 500;

/// A figure for each step of the walkthrough, with its narration below, all in one frame.
/// `look` gives their background, title and scale.
Fallible<std::vector<Figure>> stepFigures(const LayoutPtr& layout, const Theme& theme, const Figure& look);
} // namespace lightcone
