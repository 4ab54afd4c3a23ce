#pragma once

#include "import/log/messages/evidence.h"

#include <optional>

namespace lightcone {

/// A quick look at the start of each host's line, which spares most logs in the usual layouts all further work.
bool mayNameMessages(const LogDraft& draft);

/// The messages under the naming that explains the log best, if any is good enough.
std::optional<NamedMessages> chooseMessages(LoggedClocks& clocks);

} // namespace lightcone
