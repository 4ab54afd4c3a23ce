#pragma once

#include "import/reading.h"

class QMenu;

namespace lightcone {

/// Fills the menu, whenever it opens, with an example of each protocol and a starter, under the problem that they
/// solve.
void offerProtocolExamples(QMenu& menu, const std::function<void(Reading)>& open);

} // namespace lightcone
