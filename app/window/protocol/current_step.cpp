#include "window/protocol/current_step.h"

#include "analysis/protocols/memories.h"
#include "window/common/appearance.h"
#include "window/protocol/breach_tool.h"

namespace lightcone {

CurrentStep::CurrentStep(const Player& player, QObject* parent) : QObject(parent), player_(&player) {
    pace_.setSingleShot(true);
    pace_.setInterval(150);
    connect(&pace_, &QTimer::timeout, this, &CurrentStep::changed);
    connect(&player, &Player::changed, this, &CurrentStep::changed);
    connect(&Appearance::instance(), &Appearance::changed, this, &CurrentStep::changed);
    connect(&player.state(), &ViewState::changed, this, [this] {
        if (!player_->state().isPreviewing()) {
            pace_.stop();
            emit changed();
        } else if (!pace_.isActive()) {
            pace_.start();
        }
    });
}

std::optional<std::size_t> CurrentStep::played() const {
    const ViewState& state = player_->state();
    if (const auto focused = state.selection().focused<EventId>()) {
        return state.analysis().timeline().rank(focused) + 1;
    }
    return playedBy(*player_);
}

EventId CurrentStep::lastEvent() const {
    const std::size_t count = played().value_or(0);
    return count > 0 ? player_->state().analysis().timeline().events()[count - 1] : EventId();
}

const std::vector<int>& CurrentStep::lines() {
    const auto& enactment = player_->state().analysis().trace().enactment();
    if (const EventId event = lastEvent(); event != tracedEvent_ || enactment != tracedRun_.lock()) {
        tracedRun_ = enactment;
        tracedEvent_ = event;
        lines_.clear();
        if (enactment && event) {
            lines_ = attempt([&] { return linesRunAt(*enactment, event); }).value_or(std::vector<int>());
        }
    }
    return lines_;
}

} // namespace lightcone
