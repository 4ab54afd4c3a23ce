#pragma once

#include "analysis/analysis.h"

/// What a protocol did at an event of a scenario, and what it sent, in words.
namespace lightcone {

/// One sentence: the input, the message or the timer that made the event.
QString occasionOf(const Analysis& analysis, EventId event);
/// Short phrases for its outputs, sends and timers, and then for each property that breaks there. They may hold marks.
QStringList doingsOf(const Analysis& analysis, EventId event);
/// Three lines: its kind with its number on its channel, its body, and what became of it. They may hold marks.
QStringList particularsOf(const Analysis& analysis, MessageId message);

} // namespace lightcone
