#pragma once

#include "diagram/draw/staging.h"
#include "diagram/layout/layout.h"
#include "document/selection.h"

namespace lightcone {

/// A part of a diagram in words, for someone who cannot see it.
struct Spoken {
    QString name;        ///< What it is, with an event's stamps.
    QString description; ///< Its messages, and how it stands to the picked event.
};

/// Withholds whatever the staging hides from the eye.
Spoken speak(const Layout& layout, const Staging& staging, const Focus& part);

/// The processes that are shown, then the events by time, then the messages.
std::vector<Focus> readingOrder(const Layout& layout);

} // namespace lightcone
