#pragma once

#include "window/view/diagram_view.h"

class QMenu;

namespace lightcone {

/// What holds for a scenario's whole run: its channels, partitions, flaws and end. A new partition starts at `at`.
void offerNetwork(QMenu& menu, DiagramView& view, Millis at);

} // namespace lightcone
