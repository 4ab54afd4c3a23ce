#pragma once

#include "import/log/log_builder.h"

namespace lightcone {

/// One execution out of the draft that a builder made of every one, as if it alone had been read. Throws `FaultError`.
LogDraft draftOfRun(const LogDraft& all, std::span<const EventId> records);

} // namespace lightcone
