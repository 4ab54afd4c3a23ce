#include "window/view/focus_tool.h"

#include "diagram/draw/shapes.h"
#include "window/common/appearance.h"

namespace lightcone {
namespace {

/// A lane's stops are its name, then its events.
Focus stopOn(const Layout& layout, std::size_t lane, std::size_t stop) {
    return stop == 0 ? Focus(layout.analysis->trace().processes()[lane]) : Focus(layout.sieve.eventsOn(lane)[stop - 1]);
}

std::size_t nearestStop(const Layout& layout, std::size_t lane, double along) {
    const std::span<const EventId> events = layout.sieve.eventsOn(lane);
    const std::size_t next = layout.eventsBetween(lane, -1, along).size();
    const bool nextIsNearer = next < events.size() && (next == 0 || layout.events[events[next]].along - along <
                                                                        along - layout.events[events[next - 1]].along);
    return nextIsNearer ? next + 1 : next;
}

Focus walk(const Layout& layout, const Selection& selection, int key) {
    const Trace& trace = layout.analysis->trace();
    const CausalOrder& order = layout.analysis->order();
    const Heading heading = Heading::of(key, layout.projection);
    if (const auto message = selection.focused<MessageId>()) {
        const bool onward = heading.along > 0 && !order.receivers(message).empty();
        return onward ? order.receivers(message).front() : order.sender(message);
    }
    const auto event = selection.focused<EventId>();
    const auto process = event ? trace.processOf(event) : selection.focused<ProcessId>();
    const std::vector<std::size_t>& lanes = layout.sieve.lanes();
    if (!process) {
        return stopOn(layout, lanes.front(), nearestStop(layout, lanes.front(), 0));
    }
    const auto row = static_cast<std::size_t>(std::ranges::lower_bound(lanes, trace.laneOf(process)) - lanes.begin());
    const std::size_t lane = lanes[stepped(std::min(row, lanes.size() - 1), heading.across, lanes.size())];
    const std::span<const EventId> events = layout.sieve.eventsOn(lane);
    if (key == Qt::Key_Home || key == Qt::Key_End) {
        return stopOn(layout, lane, std::min(key == Qt::Key_Home ? 1 : events.size(), events.size()));
    }
    if (heading.across != 0) {
        return stopOn(layout, lane, event ? nearestStop(layout, lane, layout.events[event].along) : 0);
    }
    const auto next = event ? std::ranges::upper_bound(events, order.position(event), {},
                                                       [&](EventId other) { return order.position(other); })
                            : events.begin();
    return stopOn(layout, lane,
                  stepped(static_cast<std::size_t>(next - events.begin()), heading.along, events.size() + 1));
}

} // namespace

bool FocusTool::key(const QKeyEvent& event) {
    ViewState& state = view_->state();
    const Layout& layout = *state.layout();
    const Selection& selection = state.selection();
    const int key = event.key();
    if (key == Qt::Key_Escape) {
        state.select({.focus = selection.picked.empty() ? Focus() : selection.focus});
    } else if (key == Qt::Key_Space && selection.focused<EventId>()) {
        if (selection.picked.size() == 2 && selection.isConcealed) {
            state.reveal();
        } else {
            state.pick(selection.focused<EventId>());
        }
    } else if ((Heading::of(key, layout.projection) || key == Qt::Key_Home || key == Qt::Key_End) &&
               !layout.lanes.empty()) {
        state.focusOn(walk(layout, selection, key));
        view_->revealFocus();
    } else {
        return false;
    }
    return true;
}

void FocusTool::decorate(Scene& scene, const Pointer* /*hover*/) const {
    const Layout& layout = *view_->state().layout();
    const Selection& selection = view_->state().selection();
    const Viewport view = view_->visible();
    const Stroke ring{.colour = currentTheme().before, .width = 1.4, .dashed = true};
    if (const auto event = selection.focused<EventId>(); event && layout.sieve.passes(event)) {
        const QPointF centre = view.projection.map(layout.centre(event));
        const QRectF plate = plateRect(layout, layout.analysis->order().lane(event), view);
        // The newest pick's own ring already shows where the focus is.
        if ((selection.picked.empty() || selection.picked.back() != event) &&
            layout.events[event].along > view.projection.unmap(plate).to.along) {
            scene.add(Box::circle(
                centre, shapes::ringRadius + (std::ranges::count(selection.picked, event) > 0 ? 4 : 0), ring));
        }
    } else if (const auto process = selection.focused<ProcessId>();
               process && layout.sieve.passesLane(layout.analysis->trace().laneOf(process))) {
        const QRectF plate = plateRect(layout, layout.analysis->trace().laneOf(process), view);
        scene.add(Box{.rect = plate.adjusted(-3, -3, 3, 3), .radius = 11, .stroke = ring});
    }
    for (const Arrow& arrow : selection.focused<MessageId>() ? std::span(layout.arrows) : std::span<const Arrow>()) {
        if (arrow.message == selection.focused<MessageId>()) {
            for (QPolygonF& piece : shapes::visiblePieces(arrow.path(view.projection), view.rect)) {
                scene.add(Path{.points = std::move(piece), .stroke = {.colour = faded(ring.colour, 0.25), .width = 9}});
            }
        }
    }
}

} // namespace lightcone
