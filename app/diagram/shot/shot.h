#pragma once

#include "analysis/teaching/mentions.h"
#include "diagram/draw/compose.h"

/// Which part of a diagram a room is shown, and how large.
namespace lightcone {

inline constexpr double smallestType = 13; ///< Of a diagram's words, in its units.

/// The least size of type, in pixels, that the back of a room can read on that screen: 14 at 1024 × 768, and 20 at
/// 1920 × 1080.
double leastTypeOn(QSizeF screen);

/// The part of a screen that a diagram has.
struct Slide {
    QSizeF size;
    double leastType = 0; ///< Nothing is set smaller, if what is talked about leaves a choice.
};

/// The pixels that all its lanes take from top to bottom in that type. None if it can scroll that way.
double legibleHeightOf(const Layout& layout, double leastType);

/// Times drawn closer together, as far as that lets the whole diagram be shown larger. None if they are to stay.
std::optional<TimeAxis> spacingFor(const Layout& layout, const Slide& slide);

/// The whole diagram if that can be read. Otherwise the events mentioned, what is staged and the legend, with as much
/// as fits of what came before.
Viewport shotOf(const Layout& layout, const Staging& staging, const Mentions& mentions, const Slide& slide);
/// The same for pictures that cannot glide. The shot before stays while it serves, and a new one looks far ahead.
Viewport steadyShotOf(const Layout& layout, const Staging& staging, const Mentions& mentions, const Slide& slide,
                      const std::optional<Viewport>& before);

} // namespace lightcone
