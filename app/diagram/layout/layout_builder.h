#pragma once

#include "diagram/layout/blocks.h"
#include "diagram/layout/placer.h"

#include <map>

namespace lightcone {

/// How to space one attempt at a layout.
struct Spacing {
    const TimeAxis* base = nullptr;
    AxisStyle style = AxisStyle::Elastic;
    Density density = Density::Roomy;
    Search search = Search::All;
    double widening = 0;             ///< Of each gap between lanes.
    std::map<Millis, double> pushes; ///< More room before the first event at or after each time.
};

/// Gives a layout whose labels are measured its lanes, events, arrows and labels, in one sweep through time.
/// Returns its time axis, which it leaves for the caller to store, and how its labels fared.
std::pair<TimeAxis, Outcome> build(Layout& layout, const Routes& routes, const Bands& bands, const Spacing& spacing);

} // namespace lightcone
