#pragma once

#include "window/common/shell.h"

namespace lightcone {

/// Once the features have put their actions on the toolbar: adds Practice, and gives each its icon.
void finishToolBar(const Shell& shell);

} // namespace lightcone
