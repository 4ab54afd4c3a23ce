#include <lightcone/ask/likeness.h>
#include <lightcone/ask/motif.h>

#include <algorithm>

namespace lightcone::ask {
namespace {

std::vector<EventId> withOtherEnds(const Execution& execution, std::span<const EventId> picked) {
    std::vector<EventId> events(picked.begin(), picked.end());
    std::vector<EventId> ends;
    std::vector<EventId> senders;
    for (const EventId event : picked) {
        readNeighbours(execution.order(), event, true, ends);
        readNeighbours(execution.order(), event, false, senders);
        ends.insert(ends.end(), senders.begin(), senders.end());
        if (std::ranges::find_first_of(ends, picked) == ends.end()) {
            events.insert(events.end(), ends.begin(), ends.end());
        }
    }
    std::ranges::sort(events, {}, [&](EventId event) { return execution.timeline().rank(event); });
    events.erase(std::ranges::unique(events).begin(), events.end());
    return events;
}

std::size_t arrowEndsBetween(const Execution& execution, EventId first, EventId second) {
    const CausalOrder& order = execution.order();
    std::size_t ends = 0;
    for (EventId event = order.previous(second); event != first; event = order.previous(event)) {
        ends += isQuiet(order, event) ? 0 : 1;
    }
    return ends;
}

} // namespace

void readNeighbours(const CausalOrder& order, EventId event, bool isOutward, std::vector<EventId>& neighbours) {
    neighbours.clear();
    for (const MessageId message : isOutward ? order.sends(event) : order.receives(event)) {
        if (isOutward) {
            neighbours.insert(neighbours.end(), order.receivers(message).begin(), order.receivers(message).end());
        } else {
            neighbours.push_back(order.sender(message));
        }
    }
}

bool isQuiet(const CausalOrder& order, EventId event) {
    return order.receives(event).empty() &&
           std::ranges::all_of(order.sends(event), [&](MessageId message) { return order.receivers(message).empty(); });
}

std::expected<Motif, Motif::Flaw> Motif::of(const Execution& execution, std::span<const EventId> events,
                                            std::string_view language) {
    if (events.empty() || events.size() > mostSteps) {
        return std::unexpected(events.empty() ? Flaw::Empty : Flaw::TooLarge);
    }
    const std::vector<EventId> all = withOtherEnds(execution, events);
    if (all.size() > mostSteps) {
        return std::unexpected(Flaw::TooLarge);
    }
    const CausalOrder& order = execution.order();
    Motif motif;
    std::map<std::size_t, std::size_t> lastOnLane;
    std::vector<EventId> senders;
    for (const EventId event : all) {
        const std::size_t step = motif.steps.size();
        const auto [last, isNew] = lastOnLane.try_emplace(order.lane(event), step);
        motif.steps.push_back({.role = isNew ? motif.roles++ : motif.steps[last->second].role,
                               .isQuiet = isQuiet(order, event),
                               .words = wordsOf(execution, event, language)});
        if (!isNew) {
            motif.links.push_back(
                {.from = last->second, .to = step, .gap = arrowEndsBetween(execution, all[last->second], event)});
        }
        last->second = step;
        readNeighbours(order, event, false, senders);
        for (std::size_t earlier = 0; earlier < step; ++earlier) {
            if (std::ranges::find(senders, all[earlier]) != senders.end()) {
                motif.links.push_back({.from = earlier, .to = step, .isArrow = true});
            }
        }
    }
    std::ranges::stable_partition(motif.links, &Link::isArrow);
    if (motif.walk().size() + 1 < all.size()) {
        return std::unexpected(Flaw::InPieces);
    }
    return motif;
}

std::vector<std::pair<std::size_t, Motif::Link>> Motif::walk() const {
    std::vector<std::pair<std::size_t, Link>> moves;
    std::vector<bool> isReached(steps.size());
    isReached.front() = true;
    const auto leadsOn = [&](const Link& link) { return isReached[link.from] != isReached[link.to]; };
    for (auto link = std::ranges::find_if(links, leadsOn); link != links.end();
         link = std::ranges::find_if(links, leadsOn)) {
        moves.emplace_back(isReached[link->from] ? link->to : link->from, *link);
        isReached[moves.back().first] = true;
    }
    return moves;
}

} // namespace lightcone::ask
