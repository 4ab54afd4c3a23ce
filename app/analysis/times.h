#pragma once

#include "analysis/clocks/clock_column.h"

namespace lightcone {

/// Appends a clock's reading, in the trace's notation.
void writeTime(const Trace& trace, Millis time, StampText& text);
QString timeText(const Trace& trace, Millis time);
/// With its sign, plus or minus.
QString signedText(std::int64_t number);
/// " + 5" or " − 5", to continue a sum.
QString termText(std::int64_t number);

} // namespace lightcone
