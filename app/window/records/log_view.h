#pragma once

#include "window/common/shell.h"

namespace lightcone {

/// Puts the run's map and the table of records on either side of the diagram while that is in rows, and adds the
/// actions that go with them.
void addLogView(const Shell& shell);

} // namespace lightcone
