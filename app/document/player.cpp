#include "document/player.h"

namespace lightcone {
namespace {

/// What a step lays over the diagram, in a form that does not depend on ids.
auto stagingOf(const Step& step, const Analysis& analysis) {
    const Remark remark = step.remark != nullptr ? *step.remark : Remark();
    return std::tuple(step.asks(), analysis.namesOf(remark.compared), analysis.namesOf(remark.cut), remark.ticks);
}

} // namespace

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
        if (what.testFlag(Change::Layout)) {
            previewed_.reset();
            if (position_ && state().isPreviewing()) {
                previewed_ = Foothold{.position = *position_, .early = early_}.carried(
                    *state().committed()->analysis, state().analysis(), state().showsSameIds());
            }
        }
        if (what.testFlag(Change::Edited)) {
            followEdit(*before, !what.testFlag(Change::Renumbered));
        }
    });
    state().on(Change::Replaced, this, [this] {
        timer_.stop();
        position_.reset();
        early_.clear();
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

std::vector<EventId> Player::shownEvents() const {
    const auto events = state().execution().timeline().events();
    const std::optional<Step> current = step();
    std::vector<EventId> shown(events.begin(), events.end());
    shown.resize(current ? current->played : events.size());
    std::ranges::copy(early_, std::back_inserter(shown));
    return shown;
}

void Player::stage(Staging& staging) const {
    const std::optional<Step> current = previewed_ ? state().analysis().get<Steps>()[previewed_->position] : step();
    if (!current) {
        return;
    }
    const bool travelling = travel_.state() == QAbstractAnimation::Running;
    staging.playhead = {.played = current->played, .progress = travelling ? travel_.currentValue().toDouble() : 1};
    staging.early = previewed_ ? previewed_->early : early_;
    staging.spotlight = current->isFirstSight ? current->event : EventId();
    if (isWithheld_ && staging.spotlight) {
        staging.maskedFrom = current->played - 1;
    }
}

void Player::arrive(std::optional<std::size_t> position, bool withheld) {
    travel_.stop();
    isWithheld_ = withheld;
    previewed_.reset();
    if (position != position_) {
        early_.clear();
    }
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

void Player::resume(Place place) {
    const bool isStep = place.position && *place.position < stepCount();
    arrive(isStep ? place.position : std::nullopt, isStep && place.isWithheld);
}

void Player::goTo(std::size_t position) {
    resume({.position = position});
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

void Player::followEdit(const Analysis& before, bool keepsIds) {
    if (position_) {
        const Analysis& now = *state().committed()->analysis;
        const Step was = before.get<Steps>()[*position_];
        Foothold kept = Foothold{.position = *position_, .early = early_}.carried(before, now, keepsIds);
        position_ = kept.position;
        early_ = std::move(kept.early);
        timer_.stop();
        travel_.stop();
        // Whatever the user has picked or cut since stays, unless the step itself now asks for something else.
        if (stagingOf(was, before) != stagingOf(steps()[kept.position], now)) {
            const Focus focus = state().selection().focus;
            arrive(position_, isWithheld_);
            state().focusOn(focus);
        }
    }
    emit changed();
}

} // namespace lightcone
