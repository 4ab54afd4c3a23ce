#pragma once

#include "diagram/draw/compose.h"
#include "diagram/draw/parts.h"

namespace lightcone {

enum class Crossing : std::uint8_t { None, InTransit, Orphan };

/// What the layers of one scene share while it is composed.
struct Canvas {
    const Layout& layout;
    const Staging& staging;
    const Theme& theme;
    Viewport viewport;
    Area visible;
    double laneEnd = 0;
    bool isScreen = false; ///< A screen may leave out what it could not show apart; a figure leaves out nothing.

    bool isPart = false; ///< The diagram goes on beyond the viewport, so names are pinned to its edge.
    std::vector<ScenePart>* parts = nullptr; ///< Null unless they are wanted.

    /// Runs `draw`, and notes what it adds to the scene as one part.
    void drawPart(const Scene& scene, ScenePart::Kind kind, std::size_t owner, const auto& draw) const {
        const std::size_t first = scene.items.size();
        draw();
        if (parts != nullptr && scene.items.size() > first) {
            parts->push_back({.kind = kind, .owner = owner, .first = first, .end = scene.items.size()});
        }
    }

    [[nodiscard]] const Analysis& analysis() const { return *layout.analysis; }
    [[nodiscard]] const Projection& projection() const { return viewport.projection; }
    [[nodiscard]] bool isOverview() const { return viewport.isOverview(); }
    [[nodiscard]] QPointF map(Point point) const { return projection().map(point); }
    [[nodiscard]] QPointF map(EventId event) const { return map(layout.centre(event)); }
    /// The part of a scene that a drawing may need, a little beyond what is seen.
    [[nodiscard]] QRectF window() const { return viewport.rect.adjusted(-20, -20, 20, 20); }
    /// A walkthrough has reached the event.
    [[nodiscard]] bool shows(EventId event) const {
        return !staging.playhead || analysis().timeline().rank(event) < staging.playhead->shown() ||
               staging.showsEarly(event);
    }
    [[nodiscard]] bool masks(EventId event) const { return analysis().timeline().rank(event) >= staging.maskedFrom; }
    /// Its host's colour in a layout of rows, else ink.
    [[nodiscard]] QColor inkOf(EventId event) const;
    /// How much of the arrow is drawn, from 0 to 1.
    [[nodiscard]] double travelled(const Arrow& arrow) const;
    [[nodiscard]] Crossing crossing(const Arrow& arrow) const;
    /// A shown clock finds something wrong with the arrow, and it has arrived.
    [[nodiscard]] bool objectsTo(const Arrow& arrow) const;
    /// The lane's events whose marks or labels may be seen.
    [[nodiscard]] std::span<const EventId> eventsInView(std::size_t lane) const;
};

/// Room for one line of captions above and below a diagram.
inline constexpr double captionRow = 28;

void drawCones(const Canvas& canvas, Scene& scene);
void drawLanes(const Canvas& canvas, Scene& scene);
void drawBars(const Canvas& canvas, Scene& scene);
/// For each lane, where its process is down.
std::vector<std::vector<QRectF>> downtimesOf(const Canvas& canvas);
/// True time beside the lanes, and each wall clock along its own, if the diagram is to scale.
void drawRuler(const Canvas& canvas, Scene& words, Scene& scene);
/// TrueTime's intervals and commit waits.
void drawSpans(const Canvas& canvas, Scene& scene);
/// Arrows break where they would run through one of `words`.
void drawArrows(const Canvas& canvas, const Scene& words, Scene& scene);
/// Where a filter has hidden the events that order two shown ones.
void drawBypasses(const Canvas& canvas, const Scene& words, Scene& scene);
void drawTrail(const Canvas& canvas, Scene& scene);
void drawSpotlight(const Canvas& canvas, Scene& scene);
void drawEvents(const Canvas& canvas, Scene& scene);
void drawLabels(const Canvas& canvas, Scene& scene);
/// The stamps that messages carry in a walkthrough, and what they are to a cut.
void drawTags(const Canvas& canvas, Scene& words);
void tagLosses(const Canvas& canvas, Scene& words);
/// Beside each event with a finding, what is wrong in a few words.
void tagFindings(const Canvas& canvas, Scene& words);
/// A warning sign on each of those events.
void drawFindings(const Canvas& canvas, Scene& scene);
/// Crosses out each lost write, and points from it to the one that beat it.
void drawLosses(const Canvas& canvas, const Scene& words, Scene& scene);
/// From one edge of the diagram to the other. There must be a lane.
QPolygonF cutLine(const Canvas& canvas, const Cut& cut);
/// A tear between the lanes that a scenario parts, for as long as it does.
void drawPartitions(const Canvas& canvas, const Scene& words, Scene& scene);
void drawKeptCuts(const Canvas& canvas, const Scene& words, Scene& scene);
void drawCut(const Canvas& canvas, const Scene& words, Scene& scene);
void drawPlates(const Canvas& canvas, Scene& scene);

/// These take the place of `drawLanes` and `drawPlates` in a layout of rows.
void drawHostLanes(const Canvas& canvas, Scene& scene);
void drawHostPlates(const Canvas& canvas, Scene& scene);
QRectF hostPlateRect(const Layout& layout, std::size_t lane, const Viewport& viewport);

/// Lines of a caption, centred in or aligned to `rect`.
void addCaption(Scene& scene, const typeface::Caption& caption, const QRectF& rect, Qt::Alignment alignment,
                const Theme& theme, bool isAlarming = false);

} // namespace lightcone
