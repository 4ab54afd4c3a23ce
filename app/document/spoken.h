#pragma once

#include "diagram/draw/spoken_event.h"
#include "document/selection.h"

namespace lightcone {

/// Withholds whatever the staging hides from the eye.
Spoken speak(const Layout& layout, const Staging& staging, const Focus& part);

/// The processes that are shown, then the events by time, then the messages.
std::vector<Focus> readingOrder(const Layout& layout);

} // namespace lightcone
