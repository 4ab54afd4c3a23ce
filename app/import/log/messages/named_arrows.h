#pragma once

#include "import/log/log_builder.h"

#include <optional>

namespace lightcone {

/// Takes the draft's trace and draws the messages that its records name, whatever their clocks say. Nothing if the
/// records have vector clocks and name no messages that can be trusted; the draft is then as it was.
std::optional<Trace> drawNamedArrows(LogDraft& draft);

} // namespace lightcone
