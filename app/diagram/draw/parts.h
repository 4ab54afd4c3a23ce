#pragma once

#include "diagram/draw/compose.h"

namespace lightcone {

/// A stretch of a scene's items that shows one thing.
struct ScenePart {
    /// An `Arrow` has reached its end, and a `Flight` has not. Only an event that is shown has a `Marker`.
    enum class Kind : std::uint8_t { Other, Cones, Arrow, Flight, Marker, Ring, Legend, Names };

    Kind kind = Kind::Other;
    std::size_t owner = 0; ///< An arrow's index in the layout, or an event's rank in the timeline.
    std::size_t first = 0;
    std::size_t end = 0;
};

struct PartedScene {
    Scene scene;
    std::vector<ScenePart> parts; ///< In the scene's order. Some items lie in none.
};

/// The whole diagram as `compose` draws it, for an output that exchanges its parts.
PartedScene composeInParts(const Layout& layout, const Staging& staging, const Theme& theme);

} // namespace lightcone
