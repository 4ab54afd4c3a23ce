#pragma once

#include "window/common/shell.h"

namespace lightcone {

class Player;

/// The Protocol tab and the script pane, which are there only for a scenario.
void addProtocolPanel(const Shell& shell, Player& player);

} // namespace lightcone
