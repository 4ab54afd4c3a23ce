#pragma once

#include "diagram/layout/obstacles.h"

/// The places that each kind of label may take, cheapest first.
namespace lightcone::berths {

/// Against the event's lane, and on its usual side by choice.
std::vector<Berth> besideEvent(Point centre, Extent extent, Side usual);
/// Against one of a message's arrows, and near its middle by choice.
std::vector<Berth> besideArrows(std::span<const Arrow> arrows, Extent extent);
/// Against a line that is `thickness` thick, and near that fraction of it by choice.
std::vector<Berth> besideLine(Point from, Point to, double thickness, double fraction, Extent extent);
/// All round the anchors, at the end of a leader that is at least that long.
std::vector<Berth> onLeaders(std::span<const Point> anchors, double shortest, Extent extent,
                             const Arrow* arrow = nullptr);

} // namespace lightcone::berths
