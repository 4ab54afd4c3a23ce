#include "window/panels/cut_tool.h"

#include "window/common/appearance.h"

#include <cmath>

namespace lightcone {
namespace {

class CutDrag final : public Gesture {
public:
    CutDrag(DiagramView& view, Cut cut, Point start) : view_(&view), cut_(std::move(cut)), trail_{start} {}

    void move(const Pointer& pointer) override {
        constexpr double onLane = 16;
        ViewState& state = view_->state();
        const Layout& layout = *state.layout();
        const Point from = trail_.back();
        const Point to = trail_.emplace_back(pointer.point);
        for (std::size_t lane = 0; lane < layout.lanes.size(); ++lane) {
            const double before = from.across - layout.lanes[lane];
            const double after = to.across - layout.lanes[lane];
            if (std::abs(after) <= onLane) {
                cut_.counts[lane] = layout.positionAt(lane, to.along);
            } else if (before * after < 0) {
                cut_.counts[lane] = layout.positionAt(lane, std::lerp(from.along, to.along, before / (before - after)));
            }
        }
        state.setCut(cut_.frontier(state.trace()));
    }

    void decorate(Scene& scene) const override {
        Path trail{.stroke = {.colour = faded(currentTheme().cut, 0.3), .width = 3}};
        for (const Point point : trail_) {
            trail.points << view_->visible().projection.map(point);
        }
        scene.add(std::move(trail));
    }

private:
    DiagramView* view_;
    Cut cut_;
    std::vector<Point> trail_;
};

} // namespace

bool CutTool::isOnHandle(const Pointer& pointer) const {
    constexpr double reachInPixels = 11;
    const Layout& layout = *view_->state().layout();
    const std::optional<Cut> cut = view_->state().cut();
    return cut && !layout.lanes.empty() &&
           QLineF(view_->pixelOf(cutPoint(layout, *cut, layout.nearestLane(pointer.point.across))), pointer.pixel)
                   .length() <= reachInPixels;
}

std::unique_ptr<Gesture> CutTool::drag(const Pointer& start) {
    const std::optional<Cut> cut = view_->state().cut();
    if (!cut || (!isOnHandle(start) && start.over<std::monostate>() == nullptr)) {
        return nullptr;
    }
    return std::make_unique<CutDrag>(*view_, *cut, start.point);
}

std::optional<Qt::CursorShape> CutTool::cursor(const Pointer& pointer) const {
    return isOnHandle(pointer) ? std::optional(Qt::SizeAllCursor) : std::nullopt;
}

} // namespace lightcone
