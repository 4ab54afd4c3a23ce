#pragma once

#include "diagram/draw/staging.h"
#include "diagram/layout/layout.h"

namespace lightcone {

/// A part of a diagram in words, for someone who cannot see it.
struct Spoken {
    QString name;        ///< What it is, with an event's stamps.
    QString description; ///< Its messages, and how it stands to the picked event.
};

/// Withholds whatever the staging hides from the eye.
Spoken spokenEvent(const Layout& layout, const Staging& staging, EventId event);
/// One sentence on where the message goes.
QString spokenRoute(const Analysis& analysis, MessageId message);

} // namespace lightcone
