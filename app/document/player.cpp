#include "document/player.h"

namespace lightcone {

Player::Player(Editor& editor, QObject* parent) : QObject(parent), editor_(&editor) {
    travel_.setEndValue(1.0);
    travel_.setEasingCurve(QEasingCurve::InOutSine);
    timer_.setSingleShot(true);
    connect(&travel_, &QVariantAnimation::valueChanged, this, &Player::advanced);
    connect(&timer_, &QTimer::timeout, this, [this] {
        next();
        if (position_) {
            wait();
        }
        emit changed();
    });
    connect(&state(), &ViewState::changed, this, [this](Changes what, const AnalysisPtr& before) {
        if (what.testFlag(Change::Edited)) {
            followEdit(before);
        }
    });
    state().on(Change::Replaced, this, [this] {
        timer_.stop();
        position_.reset();
        // A trace with an opening is a lesson, and starts at its start.
        goTo(state().trace().remarks({}).empty() ? stepCount() : 0);
    });
}

std::optional<Step> Player::step() const {
    return position() < stepCount() ? std::optional(steps()[position()]) : std::nullopt;
}

Narration Player::narration() const {
    const std::optional<Step> current = step();
    return current ? narrate(*state().withoutPreview()->analysis, *current, state().clocks(), isWithheld_)
                   : Narration();
}

void Player::stage(Staging& staging) const {
    // Someone who starts to draw needs to see everything.
    if (const std::optional<Step> current = step(); current && !state().isPreviewing()) {
        const bool travelling = travel_.state() == QAbstractAnimation::Running;
        staging.playhead = {.played = current->played, .progress = travelling ? travel_.currentValue().toDouble() : 1};
        staging.spotlight = current->isFirstSight ? current->event : EventId();
        if (isWithheld_ && staging.spotlight) {
            staging.maskedFrom = current->played - 1;
        }
    }
}

void Player::arrive(std::optional<std::size_t> position, bool withheld) {
    travel_.stop();
    isWithheld_ = withheld;
    const bool wasWalking = position_.has_value();
    position_ = position;
    if (position || wasWalking) {
        const Step current = step().value_or(Step{});
        const Remark remark = current.remark != nullptr ? *current.remark : Remark();
        const bool concealed = (withheld || current.asks()) && (!remark.compared.empty() || !remark.cut.empty());
        state().suppose(remark.ticks);
        state().setCut(remark.cut.empty() ? std::nullopt : std::optional(remark.cut));
        state().select({.picked = remark.compared, .isConcealed = concealed});
    }
    emit changed();
}

void Player::goTo(std::size_t position) {
    arrive(position < stepCount() ? std::optional(position) : std::nullopt, false);
}

void Player::goToEvent(EventId event) {
    goTo(steps().indexOf(state().execution().timeline().rank(event) + 1));
}

bool Player::reveal() {
    if (isWithheld_) {
        arrive(position_, false);
        return true;
    }
    // A question's own pair stays concealed until its answer.
    const std::optional<Step> current = step();
    const bool isAsked = current && current->asks() && current->remark->compared == state().selection().picked;
    const bool reveals = !isAsked && state().selection().isConcealed;
    if (reveals) {
        state().reveal();
    }
    return reveals;
}

void Player::next() {
    const bool hasRevealed = reveal();
    if (hasRevealed) {
        return;
    }
    const std::size_t target = position_ ? *position_ + 1 : 0;
    if (target >= stepCount()) {
        goTo(target);
        return;
    }
    const Step coming = steps()[target];
    const bool showsEvent = coming.isFirstSight && coming.event;
    const bool showsVerdict = coming.remark != nullptr && coming.remark->kind == RemarkKind::Note &&
                              (coming.remark->compared.size() == 2 || !coming.remark->cut.empty());
    arrive(target, state().isPredicting() && ((showsEvent && !state().clocks().empty()) || showsVerdict));
    if (showsEvent && moves_) {
        constexpr double fullTravel = 1100;
        const double start = state().execution().order().receives(coming.event).empty() ? Playhead::arrival : 0;
        travel_.setStartValue(start);
        travel_.setDuration(qRound(fullTravel * (1 - start) / speed_));
        travel_.start();
    }
}

void Player::back() {
    goTo(std::max<std::size_t>(position(), 1) - 1);
}

void Player::setPlaying(bool playing) {
    timer_.stop();
    if (playing) {
        next();
    }
    if (playing && position_) {
        wait();
    }
    emit changed();
}

/// Long enough to read the remark. In UTF-8, Chinese counts triple, which is about how much it says.
void Player::wait() {
    constexpr double perStep = 1600;
    constexpr double perByte = 45;
    timer_.start(
        qRound((perStep + (perByte * static_cast<double>(narration().remark.left(600).toUtf8().size()))) / speed_));
}

void Player::followEdit(const AnalysisPtr& before) {
    const Execution& now = state().execution();
    const bool isSameStory = std::ranges::equal(before->timeline().events(), now.timeline().events()) &&
                             std::ranges::equal(before->trace().receipts(), now.trace().receipts());
    if (position_ && isSameStory) {
        const Selection selection = state().selection();
        goTo(std::min(*position_, stepCount() - 1));
        state().focusOn(selection.focus);
    } else if (position_) {
        timer_.stop();
        travel_.stop();
        position_.reset();
        isWithheld_ = false;
        state().suppose(std::nullopt);
    }
    emit changed();
}

} // namespace lightcone
