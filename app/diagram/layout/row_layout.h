#pragma once

#include "diagram/layout/layout.h"

namespace lightcone {

/// Time runs down and each event has a row. There are no labels to measure, since a table beside it holds them.
LayoutPtr layOutInRows(const AnalysisPtr& analysis, const Clocks& clocks, const Filter& filter);

} // namespace lightcone
