#pragma once

#include "analysis/analysis.h"

namespace lightcone {

/// "line 3", or with its file if the log has several, or the event's name if it has no line.
QString placeOf(const Analysis& analysis, EventId event);
/// Its name, its line if it has one, and its label: "A.2 (line 3): put x".
QString citationOf(const Analysis& analysis, EventId event);
/// Its label and its place: "put x (line 3)".
QString glimpseOf(const Analysis& analysis, EventId event);
/// On one line, and cut short if it is very long.
QString briefly(const QString& words);

} // namespace lightcone
