#pragma once

#include "diagram/layout/placer.h"

namespace lightcone {

/// For each lane, how deep its events' labels are.
using Bands = std::vector<double>;

/// Sizes each shown event's name and stamps, puts them in its lane's band, and gives the layout its `reach`.
/// `measured`, if not null, has the sizes already.
Bands measureBlocks(Layout& layout, const Routes& routes, Search search, const Layout* measured);

} // namespace lightcone
