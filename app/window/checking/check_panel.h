#pragma once

#include "window/common/shell.h"

namespace lightcone {

/// The Check tab, which is there for logs and comes to the front when one opens with findings, and their marks.
void addCheckPanel(const Shell& shell);

} // namespace lightcone
