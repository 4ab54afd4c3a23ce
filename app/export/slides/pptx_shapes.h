#pragma once

#include "diagram/scene/scene.h"

namespace lightcone::pptx {

/// The scene as one group of native shapes, with ids from `firstId` up. A line and its arrowhead become one arrow,
/// and the lines of a label one text box. Empty if the scene is.
QString groupXml(const Scene& scene, const QString& description, int firstId);

} // namespace lightcone::pptx
