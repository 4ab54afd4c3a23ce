#pragma once

#include "diagram/draw/canvas.h"
#include "diagram/layout/obstacles.h"

namespace lightcone {

/// Puts tags beside arrows and events, each in the nearest place where it and its leader are clear of all that is
/// drawn.
class TagPlacer {
public:
    /// `scene` holds the words, tags and leaders so far.
    TagPlacer(const Canvas& canvas, Scene& scene);

    /// At the arrow's resting point. On its way, the tag keeps the offset that it will rest at.
    void addInFlight(const Arrow& arrow, std::vector<Run> runs, const QColor& colour);
    /// Wherever along the arrow there is room.
    void addBeside(const Arrow& arrow, std::vector<Run> runs, const QColor& colour);
    /// One line for each run.
    void addAt(EventId event, std::span<const Run> lines, const QColor& colour);

private:
    /// Takes the best place for a tag of that size.
    Berth claimBerth(std::span<const Point> anchors, double shortestLeader, QSizeF size);
    void addDrawing();
    void add(std::span<const Point> anchors, QPointF shift, std::vector<Run> runs, const QColor& colour);

    const Canvas* canvas_;
    Scene* scene_;
    Obstacles obstacles_;
};

/// The lost writes that have happened by now and whose event is in view.
std::vector<Casualty> casualtiesOn(const Canvas& canvas);

} // namespace lightcone
