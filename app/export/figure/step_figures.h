#pragma once

#include "analysis/teaching/steps.h"
#include "diagram/draw/compose.h"
#include "export/figure/figure.h"

namespace lightcone {

inline constexpr std::size_t mostExportedSteps = 500;

/// What that step of a walkthrough lays over the diagram.
Staging stagingAt(const Analysis& analysis, const Step& step);
/// The same layout, unless the step supposes other rules.
LayoutPtr layoutAt(const LayoutPtr& layout, const Step& step, Density density = Density::Roomy);

/// A figure for each step of the walkthrough, with its narration below, all in one frame.
/// `look` gives their background, title and scale.
Fallible<std::vector<Figure>> stepFigures(const LayoutPtr& layout, const Theme& theme, const Figure& look);
} // namespace lightcone
