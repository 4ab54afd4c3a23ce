#include "window/teaching/walkthrough_tool.h"

namespace lightcone {

WalkthroughTool::WalkthroughTool(DiagramView& view, Player& player) : view_(&view), player_(&player) {
    for (const auto signal : {&Player::changed, &Player::advanced}) {
        QObject::connect(&player, signal, &view, &DiagramView::restage);
    }
}

bool WalkthroughTool::click(const Pointer& pointer) {
    const std::optional<Step> step = player_->step();
    if (!step) {
        return false;
    }
    const auto* event = pointer.over<EventId>();
    if (player_->isWithholding()) {
        player_->next();
    } else if (event != nullptr && view_->state().execution().timeline().rank(*event) >= step->played &&
               !view_->staging().showsEarly(*event)) {
        player_->goToEvent(*event);
    } else {
        return false;
    }
    return true;
}

} // namespace lightcone
