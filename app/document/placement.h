#pragma once

#include "diagram/layout/layout.h"
#include "document/intents.h"

/// Turns places on a diagram into intents.
namespace lightcone {

/// The spot under that point of a lane.
edits::Spot spotAt(const Layout& layout, std::size_t lane, double along);
/// A comfortable spot after the lane's first `position` events, and not before `earliest` if the gap allows.
edits::Spot spotInGap(const Layout& layout, std::size_t lane, std::size_t position, Millis earliest = limits::time.min);
/// Slides an event to that point of its lane, past its neighbours, but not to before what it receives was sent.
intents::MoveEvent slide(const Layout& layout, EventId event, double along);
/// Moves an event to that true time, after the others there if `later`.
intents::MoveEvent moveToTime(const Layout& layout, EventId event, Millis time, bool later);
/// Slides an event one small step later or earlier.
intents::MoveEvent nudge(const Layout& layout, EventId event, bool later);
/// The message that one more arrow from the event to that process would make a multicast, or none.
MessageId multicastFrom(const Execution& execution, EventId sender, ProcessId target);

} // namespace lightcone
