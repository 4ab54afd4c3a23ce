#include <lightcone/ask/rules.h>

#include <algorithm>

namespace lightcone::ask {
namespace {

/// Each lane's first event that stands in for records which a log lacks.
std::vector<EventId> firstStandIns(const Execution& execution) {
    const CausalOrder& order = execution.order();
    std::vector<EventId> firsts(order.laneCount());
    for (const auto& [event, operations] : execution.trace().operations()) {
        EventId& first = firsts[order.lane(event)];
        if (execution.trace().missing(event) > 0 && (!first || order.position(event) < order.position(first))) {
            first = event;
        }
    }
    std::erase(firsts, EventId());
    return firsts;
}

} // namespace

std::vector<check::Finding> findUnprepared(const Execution& execution, const VectorStamps& pasts,
                                           const EventSet& causes, const EventSet& effects, const Keys& keys,
                                           const std::stop_token& stop) {
    const CausalOrder& order = execution.order();
    const auto precedes = [&](EventId a, EventId b) {
        return a != b && order.position(a) < pasts.entry(b, order.lane(a));
    };
    // If any cause on a lane is in the past, the first one is.
    Roster firsts = rosterOf(execution, causes, keys);
    const auto repeats =
        std::ranges::unique(firsts, {}, [](const Member& one) { return std::pair(one.key, one.lane); });
    firsts.erase(repeats.begin(), repeats.end());
    std::ranges::sort(firsts, {}, [](const Member& one) { return std::pair(one.key, one.rank); });
    const std::vector<EventId> standIns = firstStandIns(execution);

    std::vector<check::Finding> findings;
    for (const EventId effect : effects.events()) {
        const Members candidates = withKey(firsts, keys.of(effect));
        if (stop.stop_requested() ||
            std::ranges::any_of(candidates, [&](const Member& cause) { return precedes(cause.event, effect); })) {
            continue;
        }
        const auto other = std::ranges::find_if(candidates, [&](const Member& one) { return one.event != effect; });
        const EventId stray = other == candidates.end() ? EventId() : other->event;
        const bool hasGap = std::ranges::any_of(standIns, [&](EventId gap) { return precedes(gap, effect); });
        findings.push_back({.kind = check::Kind::Before,
                            .event = effect,
                            .details = check::Unprepared{.stray = stray,
                                                         .isStrayLater = stray && precedes(effect, stray),
                                                         .hasGapInPast = hasGap}});
    }
    return findings;
}

std::vector<check::Finding> findingsOf(const Races& races) {
    std::vector<check::Finding> findings;
    std::vector<EventPair> pair;
    for (const auto& [member, rivals] : races.latecomers()) {
        pair.clear();
        races.addPairs(member, races.roster(), 1, pair);
        findings.push_back({.kind = check::Kind::Race,
                            .event = member.event,
                            .details = check::Rivalry{.rival = pair.front().first, .rivals = rivals}});
    }
    return findings;
}

} // namespace lightcone::ask
