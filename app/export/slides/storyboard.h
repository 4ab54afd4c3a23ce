#pragma once

#include "diagram/shot/shot.h"
#include "export/job.h"

/// What each picture of a deck or an animation shows, and how large.
namespace lightcone {

/// One picture of the diagram.
struct Take {
    LayoutPtr layout;
    Staging staging;
    Viewport view;
    bool isPart = false; ///< The diagram goes on beyond the view.
    Step step;
    Narration said;

    /// In the room's own units, in its middle.
    [[nodiscard]] Scene sceneIn(const QRectF& room, const Theme& theme) const;
    [[nodiscard]] QSizeF size() const { return view.rect.size() * view.zoom; }
};

/// The place that takes are shown in.
struct Venue {
    /// A diagram whose type would be smaller than it allows is shown a part at a time.
    Slide slide;
    /// The diagram is laid out again and enlarged to fill it. Otherwise it takes no more than it needs.
    bool isFilled = true;
    bool showsMotion = false; ///< So the frame must hold what messages carry, all along their way.
};

/// The steps of the walkthrough with their narration, or if the job does not ask for them, the opening and the events
/// alone. Throws `FaultError` if there are too many.
std::vector<Step> stepsToShow(const ExportJob& job);
Exported<std::vector<Take>> takesOfSteps(const ExportJob& job, std::span<const Step> steps, const Venue& venue);
/// The finished diagram, in as many overlapping parts as it needs to be legible.
Exported<std::vector<Take>> takesOfWhole(const ExportJob& job, const Venue& venue);

} // namespace lightcone
