#pragma once

#include "diagram/scene/scene.h"

#include <span>

namespace lightcone {

/// The elements that `toSvg` writes for those items. What holds them must set the font, a middle text anchor and
/// round ends.
QString toSvgElements(std::span<const Item> items);

} // namespace lightcone
