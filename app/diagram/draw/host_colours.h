#pragma once

#include "diagram/scene/theme.h"

namespace lightcone {

/// The colour that a log's host has wherever it is shown. It can be read as text on the theme's paper.
QColor colourOf(ProcessId host, const Theme& theme);

} // namespace lightcone
