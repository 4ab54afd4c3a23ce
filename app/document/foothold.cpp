#include "document/foothold.h"

#include "analysis/namesakes.h"
#include "analysis/teaching/steps.h"

#include <set>

namespace lightcone {
namespace {

/// Finds one trace's events in another.
class Counterparts {
public:
    Counterparts(const Analysis& from, const Analysis& to, bool sharesIds)
        : to_(&to), named_(sharesIds ? std::nullopt : std::optional(namesakes(from, to))) {}

    EventId operator()(EventId event) const {
        const EventId found = named_ ? (*named_)[event] : event;
        return to_->trace().has(found) ? found : EventId();
    }

private:
    const Analysis* to_;
    std::optional<Table<EventId, EventId>> named_;
};

std::size_t positionIn(const Analysis& to, const Analysis& from, std::size_t position, const Counterparts& forward) {
    const auto& steps = to.get<Steps>();
    const std::size_t played = from.get<Steps>()[position].played;
    const auto events = from.timeline().events();
    std::size_t left = played;
    while (left > 0 && !forward(events[left - 1])) {
        --left;
    }
    const std::size_t playedNow = left > 0 ? to.timeline().rank(forward(events[left - 1])) + 1 : 0;
    const std::size_t last =
        (playedNow < to.timeline().events().size() ? steps.indexOf(playedNow + 1) : steps.size()) - 1;
    const std::size_t further = position - from.get<Steps>().indexOf(played);
    return left == played ? std::min(steps.indexOf(playedNow) + further, last) : last;
}

} // namespace

Foothold Foothold::carried(const Analysis& from, const Analysis& to, bool sharesIds) const {
    // More than this is no drawing but another trace, whose end should not be given away.
    constexpr std::size_t mostEarly = 64;
    const Counterparts forward(from, to, sharesIds);
    const Counterparts backward(to, from, sharesIds);
    Foothold next{.position = positionIn(to, from, position, forward)};
    const std::size_t played = from.get<Steps>()[position].played;
    const auto toCome = to.timeline().events().subspan(to.get<Steps>()[next.position].played);

    std::set<EventId> shown;
    for (const EventId event : toCome) {
        const EventId old = backward(event);
        const bool wasShown = old && (from.timeline().rank(old) < played || std::ranges::count(early, old) > 0);
        const bool gainsArrow = !old || to.order().receives(event).size() > from.order().receives(old).size();
        if (wasShown || gainsArrow || to.order().sends(event).size() > from.order().sends(old).size()) {
            shown.insert(event);
        }
        for (const MessageId message : gainsArrow ? to.order().receives(event) : std::span<const MessageId>()) {
            shown.insert(to.order().sender(message));
        }
        if (shown.size() > mostEarly) {
            return next;
        }
    }
    std::ranges::copy_if(toCome, std::back_inserter(next.early), [&](EventId event) { return shown.contains(event); });
    return next;
}

} // namespace lightcone
