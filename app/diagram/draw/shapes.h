#pragma once

#include "diagram/scene/scene.h"
#include "diagram/scene/theme.h"

#include <span>

/// The small drawings that diagrams, legends and gestures share.
namespace lightcone::shapes {

inline constexpr double eventRadius = 7.5;
inline constexpr double ringRadius = 12.5;

/// A circle for before, a square for after and a hollow diamond for concurrent.
Item marker(QPointF centre, Relation relation, const Theme& theme);
/// Its tip is at the end of `shaft`.
Path arrowhead(const QLineF& shaft, const QColor& colour, double length = 11);
/// Ends the line `distance` short of where it did.
void shorten(QPolygonF& line, double distance);
void addCross(Scene& scene, QPointF centre, const QColor& colour);
/// The words on a rounded patch.
void addTag(Scene& scene, Words words, const QColor& fill, const QColor& border = {});

/// The pieces of a line that lie inside `window` and outside every hole.
std::vector<QPolygonF> visiblePieces(const QPolygonF& line, const QRectF& window, std::span<const QRectF> holes = {});
double distance(QPointF point, const QPolygonF& line);

} // namespace lightcone::shapes
