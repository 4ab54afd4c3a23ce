#include <lightcone/causality/cones.h>
#include <lightcone/practice/answers.h>
#include <lightcone/practice/dice.h>
#include <lightcone/trace/operation_names.h>

#include <algorithm>
#include <set>

namespace lightcone {
namespace {

bool isAtOrBefore(const CausalOrder& order, EventId a, EventId b) {
    return a == b || relate(order, a, b) == Relation::Before;
}

/// The event whose past a write replaces. None for a put with no context.
EventId readingOfWrite(const Trace& trace, EventId write) {
    const Operation& operation = trace.operations(write).front();
    if (operation.name != ops::put) {
        return write;
    }
    for (const auto& [event, operations] : trace.operations()) {
        if (operation.arguments.size() > 1 && operations.front().name == ops::read &&
            operations.front().arguments.front() == operation.arguments.back()) {
            return event;
        }
    }
    return {};
}

} // namespace

std::vector<EventPair> arrowsOf(const Execution& execution) {
    std::vector<EventPair> arrows;
    for (const EventId event : execution.timeline().events()) {
        for (const MessageId message : execution.order().receives(event)) {
            arrows.emplace_back(execution.order().sender(message), event);
        }
    }
    return arrows;
}

bool stampsFixArrows(const Execution& execution) {
    const CausalOrder& order = execution.order();
    return std::ranges::all_of(arrowsOf(execution), [&](const EventPair& arrow) {
        std::size_t ways = 0;
        order.forEachCause(arrow.second,
                           [&](EventId cause) { ways += isAtOrBefore(order, arrow.first, cause) ? 1 : 0; });
        return ways == 1;
    });
}

std::optional<EventPair> firstBreach(const CausalOrder& order, std::span<const EventId> sequence) {
    std::set<EventId> done;
    for (const EventId event : sequence) {
        EventId awaited;
        order.forEachCause(event, [&](EventId cause) { awaited = awaited || done.contains(cause) ? awaited : cause; });
        if (awaited) {
            return EventPair(awaited, event);
        }
        done.insert(event);
    }
    return std::nullopt;
}

std::vector<EventId> randomOrder(const CausalOrder& order, Dice& dice) {
    std::set<EventId> left(order.sorted().begin(), order.sorted().end());
    std::vector<EventId> sequence;
    while (!left.empty()) {
        std::vector<EventId> ready;
        for (const EventId event : left) {
            bool waits = false;
            order.forEachCause(event, [&](EventId cause) { waits = waits || left.contains(cause); });
            if (!waits) {
                ready.push_back(event);
            }
        }
        sequence.push_back(ready[dice.below(ready.size())]);
        left.erase(sequence.back());
    }
    return sequence;
}

std::optional<std::vector<Cut>> consistentCuts(const CausalOrder& order, std::size_t most) {
    std::vector<Cut> cuts{{.counts = std::vector<std::size_t>(order.laneCount())}};
    for (std::size_t next = 0; next < cuts.size(); ++next) {
        for (std::size_t lane = 0; lane < order.laneCount(); ++lane) {
            Cut grown = cuts[next];
            ++grown.counts[lane];
            if (grown.counts[lane] <= order.laneSize(lane) && std::ranges::count(cuts, grown) == 0 &&
                withCauses(order, grown) == grown) {
                cuts.push_back(std::move(grown));
            }
        }
        if (cuts.size() > most) {
            return std::nullopt;
        }
    }
    std::ranges::sort(cuts, {}, &Cut::counts);
    return cuts;
}

std::vector<WriteFate> fatesOfWrites(const Execution& execution, EventId event) {
    const Trace& trace = execution.trace();
    std::vector<WriteFate> fates;
    for (const EventId write : execution.timeline().events()) {
        if (trace.operations(write).empty() || trace.performs(write, ops::read) ||
            !isAtOrBefore(execution.order(), write, event)) {
            continue;
        }
        const EventId reading = readingOfWrite(trace, write);
        for (WriteFate& earlier : fates) {
            if (reading && !earlier.replacedBy && isAtOrBefore(execution.order(), earlier.write, reading)) {
                earlier.replacedBy = write;
            }
        }
        fates.push_back({.write = write});
    }
    return fates;
}

} // namespace lightcone
