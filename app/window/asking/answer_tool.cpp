#include "window/asking/answer_tool.h"

#include "analysis/namesakes.h"
#include "diagram/draw/shapes.h"
#include "window/common/appearance.h"

#include <QMenu>

namespace lightcone {

AnswerTool::AnswerTool(DiagramView& view) : view_(&view) {
    connect(&view.state(), &ViewState::changed, this, [this](Changes what, const AnalysisPtr& before) {
        isAskedFor_ = isAskedFor_ && !what.testFlag(Change::Replaced);
        if (before != view_->state().committed()->analysis) {
            outlined_.clear();
        }
    });
}

bool AnswerTool::isOffered() const {
    const Records& records = view_->state().trace().records();
    return isAskedFor_ || records.size() > 0 || records.hasFields();
}

void AnswerTool::mark(InspectionPtr inspection) {
    inspection_ = std::move(inspection);
    view_->restage();
}

void AnswerTool::outline(std::vector<EventId> events) {
    outlined_ = std::move(events);
    std::ranges::sort(outlined_);
    view_->viewport()->update();
}

void AnswerTool::frame(const std::vector<EventId>& events) {
    constexpr double filled = 0.75;
    ViewState& state = view_->state();
    for (const EventId event : events) {
        if (!state.committed()->sieve.passes(event)) {
            state.focusOn(event); // Which lifts the filter.
        }
    }
    const bool isAgain = std::exchange(framed_, events) == events;
    if (isAgain && (visits_ > 0 || view_->visible().isOverview()) && visits_ < events.size()) {
        view_->visit(events[visits_++]);
        return;
    }
    visits_ = 0;
    const auto alongOf = [&](EventId event) { return state.layout()->centre(event).along; };
    const auto [first, last] = std::ranges::minmax(events, {}, alongOf);
    view_->visit(last);
    const double length = alongOf(last) - alongOf(first);
    const auto [from, to] = view_->span();
    if (alongOf(first) < std::lerp(from, to, 0.1)) {
        view_->zoomBy(std::min(1.0, filled * (to - from) / std::max(length, 1.0)));
        view_->centreOn(std::midpoint(alongOf(first), alongOf(last)));
    }
}

std::vector<EventId> AnswerTool::selected() const {
    const Selection& selection = view_->state().selection();
    if (!selection.group.empty()) {
        return selection.group;
    }
    if (const auto message = selection.focused<MessageId>()) {
        const CausalOrder& order = view_->state().execution().order();
        std::vector<EventId> ends(order.receivers(message).begin(), order.receivers(message).end());
        ends.push_back(order.sender(message));
        return ends;
    }
    const auto focused = selection.focused<EventId>();
    return selection.picked.empty() && focused ? std::vector{focused} : selection.picked;
}

void AnswerTool::stage(Staging& staging) const {
    if (inspection_) {
        staging.inspection = inspection_;
    }
}

void AnswerTool::decorate(Scene& scene, const Pointer* /*hover*/) const {
    const Layout& layout = *view_->state().layout();
    if (layout.analysis != view_->state().committed()->analysis) {
        return;
    }
    const CausalOrder& order = layout.analysis->order();
    const Viewport seen = view_->visible();
    const Stroke band{.colour = faded(currentTheme().concurrent, 0.35), .width = std::max(8.0, 4 / seen.zoom)};
    for (const EventId event : outlined_) {
        for (const MessageId message : order.receives(event)) {
            const EventId sender = order.sender(message);
            if (std::ranges::binary_search(outlined_, sender) && layout.sieve.passes(sender) &&
                layout.sieve.passes(event)) {
                const QPolygonF line(QList<QPointF>{seen.projection.map(layout.centre(sender)),
                                                    seen.projection.map(layout.centre(event))});
                for (QPolygonF& piece : shapes::visiblePieces(line, seen.rect)) {
                    scene.add(Path{.points = std::move(piece), .stroke = band});
                }
            }
        }
    }
}

void AnswerTool::fillMenu(QMenu& menu, const Hit& hit) {
    std::vector<EventId> events;
    if (const auto* arrow = std::get_if<Arrow>(&hit); arrow != nullptr && arrow->receiver) {
        events = {arrow->sender, arrow->receiver};
    } else if (const auto* event = std::get_if<EventId>(&hit)) {
        events = selected();
        events = std::ranges::find(events, *event) != events.end() ? events : std::vector{*event};
    }
    if (!events.empty() && isOffered()) {
        // A log may be read again while the menu is open.
        menu.addAction(Tr::tr("Find this shape"), this, [this, events, from = view_->state().committed()->analysis] {
            emit shapePicked(carriedEvents(events, from, view_->state()));
        });
    }
}

std::vector<EventId> carriedEvents(std::vector<EventId> events, const AnalysisPtr& from, const ViewState& state) {
    if (const AnalysisPtr& now = state.committed()->analysis; now != from) {
        const Namesakes carry(*from, *now);
        std::ranges::transform(events, events.begin(), std::cref(carry));
        std::erase(events, EventId());
    }
    return events;
}

} // namespace lightcone
