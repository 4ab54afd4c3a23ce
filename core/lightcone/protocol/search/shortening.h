#pragma once

#include <lightcone/protocol/search/model.h>

namespace lightcone::protocol::search {

/// Takes moves out of a failing schedule, inputs among them, until none can go. The model judges the one property that
/// it breaks. If this is interrupted, the schedule is as short as it has become.
void shorten(Model& model, const Bounds& bounds, Schedule& schedule);

} // namespace lightcone::protocol::search
