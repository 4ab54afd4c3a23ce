#pragma once

#include "diagram/scene/scene.h"
#include "diagram/scene/theme.h"

#include <lightcone/trace/looks.h>

#include <span>

/// The drawings of an author's styles. Each differs from the others in black and white too.
namespace lightcone::styles {

void addLine(Scene& scene, QPolygonF line, LineStyle style, const QColor& colour, const Theme& theme);
void addMarker(Scene& scene, QPointF centre, const EventLook& look, const Theme& theme);
/// A sample arrow and a title for each kind, in rows of that width. Returns the height that they take.
double addLegend(Scene& scene, std::span<const MessageKind> kinds, double width, const Theme& theme);

} // namespace lightcone::styles
