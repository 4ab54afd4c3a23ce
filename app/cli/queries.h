#pragma once

#include "cli/command.h"

#include <lightcone/query/fields.h>

namespace lightcone {

/// Prints the query's warnings, and fails if it cannot be read.
EventSet eventsMatching(const Analysis& analysis, const QString& query);
/// `keysOf`, which fails in the name of that file.
Keys keysOrFail(const Analysis& analysis, const EventSet& events, const QString& field, const QString& file);

} // namespace lightcone
