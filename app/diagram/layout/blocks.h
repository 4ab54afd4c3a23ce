#pragma once

#include "diagram/layout/routes.h"

namespace lightcone {

/// For each lane, how deep its events' labels are on either side.
using Bands = std::vector<BySide<double>>;

/// Gives each shown event's caption and stamps their size and side, and the layout its `reach`.
Bands measureBlocks(Layout& layout, const Routes& routes, const LayoutOptions& options);

} // namespace lightcone
