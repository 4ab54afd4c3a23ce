#include "window/files/end_keeper.h"

#include "analysis/namesakes.h"

namespace lightcone {

bool EndKeeper::showsLastEvent() const {
    const Layout& layout = *view_->state().layout();
    return std::ranges::all_of(layout.sieve.lanes(), [&, to = view_->span().second](std::size_t lane) {
        const std::span<const EventId> events = layout.sieve.eventsOn(lane);
        return events.empty() || layout.centre(events.back()).along <= to;
    });
}

bool EndKeeper::isAtEnd() const {
    const double from = view_->span().first;
    const double pixel = 1 / view_->camera().level();
    if (view_->showsEnd()) {
        return true;
    }
    if (!leftAt_) {
        // A log opens at its start. Whoever has neither moved nor picked there has not chosen to stay.
        return showsLastEvent() || (view_->isAsOpened() && view_->state().selection().picked.empty());
    }
    return std::abs(from - *leftAt_) <= pixel ? wasAtEnd_ : from > *leftAt_ && showsLastEvent();
}

EventId EndKeeper::anchor() const {
    const Layout& layout = *view_->state().layout();
    const auto [from, to] = view_->span();
    for (const EventId pick : view_->state().selection().picked) {
        if (const double along = layout.centre(pick).along; along >= from && along <= to) {
            return pick;
        }
    }
    EventId first;
    for (const std::size_t lane : layout.sieve.lanes()) {
        const std::span<const EventId> seen = layout.eventsBetween(lane, from, to);
        if (!seen.empty() && (!first || layout.centre(seen.front()).along < layout.centre(first).along)) {
            first = seen.front();
        }
    }
    return first;
}

void EndKeeper::startAt(double along) {
    const auto [from, to] = view_->span();
    if (std::abs(along - from) * view_->camera().level() > 0.01) {
        view_->centreOn(along + ((to - from) / 2));
    }
}

void EndKeeper::showEnd() {
    const Area bounds = view_->state().layout()->bounds;
    if (const auto [from, to] = view_->span(); to < bounds.to.along || from > bounds.from.along) {
        startAt(std::max(bounds.to.along - (to - from), bounds.from.along));
    }
    wasAtEnd_ = true;
    leftAt_ = view_->span().first;
}

void EndKeeper::across(const std::function<void()>& change) {
    const LayoutPtr before = view_->state().layout();
    const bool keepsEnd = isAtEnd();
    const EventId held = keepsEnd ? EventId() : anchor();
    const double from = view_->span().first;
    change();
    const Layout& after = *view_->state().layout();
    const EventId same = Namesakes(*before->analysis, *after.analysis)(held);
    if (keepsEnd || (held && !same)) {
        showEnd();
        return;
    }
    startAt(same ? from + after.centre(same).along - before->centre(held).along : from);
    wasAtEnd_ = false;
    leftAt_ = view_->span().first;
}

} // namespace lightcone
