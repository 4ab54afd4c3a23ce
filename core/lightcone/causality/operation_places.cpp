#include <lightcone/causality/fold.h>
#include <lightcone/causality/operation_places.h>
#include <lightcone/causality/round_trips.h>

#include <algorithm>

namespace lightcone {
namespace {

/// A `put` may name only the context of a `read` in its causal past, and no two reads share a name.
std::optional<Problem> findStrayContext(const Trace& trace, const CausalOrder& order) {
    using Past = std::vector<std::size_t>; // How many events of each lane.
    std::map<std::string_view, EventId> reads;
    std::optional<Problem> problem;
    const auto step = [&](EventId event, Past& own, Carried<Past> carried) {
        for (const Past* other : carried) {
            std::ranges::transform(own, *other, own.begin(), std::ranges::max);
        }
        ++own[order.lane(event)];
        const auto operations = trace.operations(event);
        for (std::size_t index = 0; index < operations.size() && !problem; ++index) {
            const auto& [name, arguments] = operations[index];
            if (name == ops::read && !reads.emplace(arguments.front(), event).second) {
                problem = BadOperation{.flaw = BadOperation::Flaw::ContextTaken, .event = event, .operation = index};
            } else if (name == ops::put && arguments.size() > 1) {
                const auto read = reads.find(arguments.back());
                if (read == reads.end() || order.position(read->second) >= own[order.lane(read->second)]) {
                    problem = BadOperation{
                        .flaw = BadOperation::Flaw::NeedsRead, .event = event, .operation = index, .argument = 1};
                }
            }
        }
    };
    if (trace.performs(ops::read) || trace.performs(ops::put)) {
        fold(order, order.sorted(), std::vector(order.laneCount(), Past(order.laneCount())), step);
    }
    return problem;
}

} // namespace

std::optional<Problem> findMisplacedOperation(const Trace& trace, const CausalOrder& order) {
    using enum BadOperation::Flaw;
    const std::map<EventId, RoundTrip> trips = findRoundTrips(trace, order);
    for (const auto& [event, operations] : trace.operations()) {
        const bool isLastWord = !order.sends(event).empty() && trace.lane(order.lane(event)).events.back() == event;
        for (std::size_t index = 0; index < operations.size(); ++index) {
            if (operations[index].name == ops::ntp && !trips.contains(event)) {
                return BadOperation{.flaw = NeedsReply, .event = event, .operation = index};
            }
            if (operations[index].name == ops::retire && !isLastWord) {
                return BadOperation{.flaw = NeedsLastSend, .event = event, .operation = index};
            }
        }
    }
    return findStrayContext(trace, order);
}

} // namespace lightcone
