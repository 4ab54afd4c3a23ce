#pragma once

#include "diagram/draw/staging.h"
#include "diagram/layout/layout.h"
#include "diagram/scene/scene.h"
#include "diagram/scene/theme.h"

namespace lightcone {

/// The part of a diagram that a screen shows. Lanes run to its edge, and process names stay inside it.
struct Viewport {
    QRectF rect; ///< In scene units.
    Projection projection;
    double zoom = 1; ///< Pixels a scene unit.

    static constexpr double leastLegibleZoom = 0.4;
    /// An overview has no labels.
    [[nodiscard]] bool isOverview() const { return projection.squeeze < 1 || zoom < leastLegibleZoom; }
};

/// The whole diagram, as a figure.
Scene compose(const Layout& layout, const Staging& staging, const Theme& theme);
/// Only what the viewport shows, at a cost that does not grow with what it does not.
Scene compose(const Layout& layout, const Staging& staging, const Theme& theme, const Viewport& viewport);
/// That part of the diagram as a figure, with nothing in it left out.
Scene composePart(const Layout& layout, const Staging& staging, const Theme& theme, const Viewport& viewport);

/// For a layout of rows: stripes, and a band on each picked row, from one side of the viewport to the other.
void addRowBands(Scene& scene, const Layout& layout, const Highlight& highlight, const Theme& theme,
                 const Viewport& viewport);

/// Where a process's name is drawn in that viewport.
QRectF plateRect(const Layout& layout, std::size_t lane, const Viewport& viewport);
/// Where a cut crosses a lane.
Point cutPoint(const Layout& layout, const Cut& cut, std::size_t lane);
/// The layout's legend, set from the origin.
Scene legendOf(const Layout& layout, const Theme& theme);
/// The diagram with room for the captions around it.
QRectF framing(const Layout& layout, const Projection& projection);

} // namespace lightcone
