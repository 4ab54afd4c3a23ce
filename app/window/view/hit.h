#pragma once

#include "diagram/draw/compose.h"
#include "document/selection.h"

#include <lightcone/causality/edits.h>

namespace lightcone {

/// What lies under a point: a process's name, an event, an arrow, a free spot on a lane, or nothing.
using Hit = std::variant<std::monostate, ProcessId, EventId, Arrow, edits::Spot>;

/// The focus for what was hit.
Focus focusOf(const Hit& hit);

Hit hitTest(const Layout& layout, const Viewport& viewport, QPointF scene);
/// Only the events' marks and the lanes, with a more generous reach: where a message can end.
std::optional<edits::Endpoint> endpointAt(const Layout& layout, const Viewport& viewport, QPointF scene);

} // namespace lightcone
