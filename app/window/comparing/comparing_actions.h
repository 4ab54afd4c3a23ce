#pragma once

#include "window/common/shell.h"

namespace lightcone {

/// The File menu's ways to compare the open run with another.
void addComparingActions(const Shell& shell);
/// Its file has several, and can be read again.
bool hasExecutionsToCompare(const Document& document);
/// Groups the executions of the view's file, and sets the odd one against a usual one.
void compareExecutions(DiagramView& view);

} // namespace lightcone
