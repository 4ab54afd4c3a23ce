#pragma once

#include "window/common/shell.h"

namespace lightcone {

/// The Ask tab and its menu. The tab is there for logs, and for any other document once the menu has been used.
void addAskPanel(const Shell& shell);

} // namespace lightcone
