#pragma once

#include "analysis/teaching/steps.h"
#include "diagram/draw/compose.h"
#include "diagram/scene/prose.h"
#include "export/figure/figure.h"

namespace lightcone {

inline constexpr std::size_t mostExportedSteps = 500;

/// The layout itself, unless the step's remark tries other tick rules.
LayoutPtr layoutAt(const LayoutPtr& layout, const Step& step, Density density = Density::Roomy);
/// What the step lays over the diagram, once its motion has ended.
Staging stagingAt(const Analysis& analysis, const Step& step);
/// With the step's number among so many.
void addNarration(Prose& prose, const Narration& said, std::size_t index, std::size_t steps, const Theme& theme);

/// A figure for each step of the walkthrough, with its narration below, all in one frame.
/// `look` gives their background, title and scale.
Fallible<std::vector<Figure>> stepFigures(const LayoutPtr& layout, const Theme& theme, const Figure& look);
} // namespace lightcone
