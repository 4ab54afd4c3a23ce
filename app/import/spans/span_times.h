#pragma once

#include "import/spans/span.h"

#include <lightcone/trace/trace.h>

#include <QString>

namespace lightcone::spans {

/// Times and durations lie below this, so that no sum or difference of two overflows.
inline constexpr Nanos timeLimit{std::int64_t{1} << 62U};

/// 2023-11-14T22:13:20.000100000Z, as the field `time` has it.
std::string instantText(Nanos time);
std::optional<Nanos> readInstant(std::string_view text);
/// Milliseconds with just the decimals that they need: -65.441.
std::string millisText(Nanos length);
/// The same with its unit.
QString lengthText(Nanos length);

/// What each event's own instance's clock read, where that is known.
using RecordedTimes = Table<EventId, std::optional<Nanos>>;

/// Its events are the edges of spans, be it read from them or saved since.
bool isOfSpans(const Trace& trace);
/// From the events' fields.
RecordedTimes recordedTimesOf(const Trace& trace);

} // namespace lightcone::spans
