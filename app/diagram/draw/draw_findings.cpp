#include "analysis/checking/explainer.h"
#include "diagram/draw/canvas.h"
#include "diagram/draw/tag_placer.h"

namespace lightcone {
namespace {

/// The events in view that have a finding, up to `most`.
std::vector<EventId> faultyOn(const Canvas& canvas, std::size_t most) {
    const Inspection* inspection = canvas.staging.inspection.get();
    std::vector<EventId> events;
    if (inspection == nullptr || &inspection->analysis() != &canvas.analysis()) {
        return events;
    }
    QPointF last;
    for (const check::Finding& finding : inspection->findings()) {
        constexpr double leastPixelsApart = 6;
        const QPointF centre = canvas.map(finding.event);
        if (canvas.window().contains(centre) && canvas.layout.sieve.passes(finding.event) &&
            canvas.shows(finding.event) && !canvas.masks(finding.event) &&
            (events.empty() || (centre - last).manhattanLength() * canvas.viewport.zoom >= leastPixelsApart)) {
            events.push_back(finding.event);
            last = centre;
        }
        if (events.size() == most) {
            break;
        }
    }
    return events;
}

} // namespace

void tagFindings(const Canvas& canvas, Scene& words) {
    constexpr std::size_t mostOnScreen = 40;
    constexpr std::size_t mostInFigure = 200;
    const std::vector<EventId> events = faultyOn(canvas, canvas.isScreen ? mostOnScreen : mostInFigure);
    if (events.empty()) {
        return;
    }
    Explainer explainer(*canvas.staging.inspection);
    TagPlacer placer(canvas, words);
    for (const EventId event : events) {
        std::vector<Run> lines;
        for (const check::Finding& finding : canvas.staging.inspection->findingsAt(event)) {
            const Explanation explanation = explainer.explain(finding);
            lines.push_back(
                {.words = explanation.title, .weight = typeface::Weight::Bold, .colour = canvas.theme.danger});
            for (const QString& line : explanation.brief) {
                lines.push_back({.words = line, .colour = canvas.theme.ink});
            }
        }
        placer.addAt(event, lines, canvas.theme.danger);
    }
}

void drawFindings(const Canvas& canvas, Scene& scene) {
    constexpr std::size_t most = 2000;
    // In an overview it keeps its size on the screen, so that it can still be found.
    const double unit = canvas.isOverview() ? 0.8 / std::min(canvas.viewport.zoom, 0.8) : 1;
    for (const EventId event : faultyOn(canvas, most)) {
        const auto at = [centre = canvas.map(event), unit](double x, double y) {
            return centre + (QPointF(x, y) * unit);
        };
        const Stroke mark{.colour = canvas.theme.paper, .width = 2.2 * unit};
        scene.add(Path{.points = QPolygonF({at(0, -13), at(12, 8.5), at(-12, 8.5)}), .fill = canvas.theme.danger});
        scene.add(Path{.points = QPolygonF({at(0, -5), at(0, 1)}), .stroke = mark});
        scene.add(Box::circle(at(0, 5), 1.4 * unit, {}, canvas.theme.paper));
    }
}

} // namespace lightcone
