#pragma once

#include "import/spans/call_tree.h"

namespace lightcone::spans {

/// OpenTelemetry's name stands in for one that is absent.
std::string_view serviceOf(const Call& call);
/// What its instance's clock read at that edge, if that was recorded.
std::optional<Nanos> recordedTimeOf(const Call& call, bool isEnd);
/// Both edges say which span they are of. The start also has its attributes and its resource's.
void addFields(Records& records, EventId event, const Call& call, bool isEnd);

} // namespace lightcone::spans
