#include "window/protocol/breach_tool.h"

#include "diagram/draw/shapes.h"
#include "window/common/appearance.h"

#include <algorithm>

namespace lightcone {

std::optional<std::size_t> playedBy(const Player& player) {
    Staging staging;
    player.stage(staging);
    return staging.playhead.transform([](const Playhead& playhead) { return playhead.played; });
}

BreachTool::BreachTool(DiagramView& view, const Player& player) : view_(&view), player_(&player) {
    view.state().on(Change::Replaced, this, [this] { light({}); });
}

void BreachTool::light(const QString& property) {
    lit_ = property;
    for (const Standing& standing : standingsOf(view_->state().analysis())) {
        if (standing.name == lit_ && !standing.events.empty()) {
            bringIntoView(standing.events);
        }
    }
    view_->viewport()->update();
    emit changed();
}

void BreachTool::bringIntoView(const std::vector<EventId>& events) {
    constexpr double readable = 0.8;
    constexpr double mostFilled = 0.6;
    ViewState& state = view_->state();
    if (!std::ranges::all_of(events, [&](EventId event) { return state.layout()->sieve.passes(event); })) {
        state.setFilter({});
    }
    const Layout& layout = *state.layout();
    const auto alongOf = [&](EventId event) { return layout.centre(event).along; };
    const auto [first, last] = std::ranges::minmax(events, {}, alongOf);
    const auto [from, to] = view_->span();
    const double margin = (to - from) * (1 - mostFilled) / 2;
    const bool isAllInView = from <= 0 && to >= layout.bounds.to.along;
    const bool isWellInView = alongOf(first) >= from + margin && alongOf(last) <= to - (margin / 2);
    if (view_->visible().isOverview() || (!isAllInView && !isWellInView)) {
        const double fitting = (to - from) * mostFilled / std::max(alongOf(last) - alongOf(first), 1.0);
        view_->zoomBy(std::min(fitting, std::max(readable / view_->camera().level(), 1.0)));
        view_->centreOn((alongOf(first) + alongOf(last)) / 2);
    }
    view_->reveal(layout.centre(first));
    view_->reveal(layout.centre(last));
}

bool BreachTool::key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape && !lit_.isEmpty()) {
        light({});
    }
    return false; // Esc clears the selection too.
}

void BreachTool::decorate(Scene& scene, const Pointer* /*hover*/) const {
    const Layout& layout = *view_->state().layout();
    Staging staging;
    player_->stage(staging);
    const auto shown = staging.playhead.transform([](const Playhead& playhead) { return playhead.shown(); });
    const Viewport view = view_->visible();
    const double scale = 1 / std::min(view.zoom * 2, 1.0); // They shrink with the diagram, but only to half.
    const QColor colour = currentTheme().danger;
    for (const Standing& standing : standingsOf(*layout.analysis, shown)) {
        if (standing.name != lit_ && standing.played != shown) {
            continue;
        }
        for (const EventId event : standing.events) {
            if (layout.sieve.passes(event)) {
                // Two rings, which nothing else on a diagram has.
                const QPointF centre = view.projection.map(layout.centre(event));
                scene.add(Box::circle(centre, (shapes::ringRadius + 3) * scale,
                                      {.colour = colour, .width = 2.6 * scale}, faded(colour, 0.14)));
                scene.add(
                    Box::circle(centre, (shapes::ringRadius - 1) * scale, {.colour = colour, .width = 1.2 * scale}));
            }
        }
    }
}

} // namespace lightcone
