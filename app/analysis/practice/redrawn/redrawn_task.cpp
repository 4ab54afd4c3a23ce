#include "analysis/practice/redrawn/redrawn_task.h"

#include <lightcone/practice/answers.h>

#include <algorithm>

namespace lightcone {

bool isWorkable(const Execution& execution, std::size_t mostEvents) {
    constexpr std::size_t mostProcesses = 8;
    const CausalOrder& order = execution.order();
    return order.sorted().size() <= mostEvents && order.laneCount() <= mostProcesses &&
           execution.trace().receipts().size() <= mostEvents &&
           std::ranges::any_of(arrowsOf(execution), [&](const EventPair& arrow) {
               return order.lane(arrow.first) != order.lane(arrow.second);
           });
}

Trace bareTrace(const Execution& execution) {
    const Trace& drawn = execution.trace();
    Trace trace = drawn;
    const Preamble& given = drawn.preamble();
    trace.preamble() = {.title = given.title,
                        .rules = given.rules,
                        .notation = {.direction = given.notation.direction, .vectors = given.notation.vectors},
                        .words = given.words};
    trace.setEnactment(nullptr);
    trace.setRecords(std::make_shared<const Records>());
    trace.setRemarks({}, {});
    for (const EventId event : execution.order().sorted()) {
        trace.setLabel(event, Text());
        trace.setOperations(event, {});
        trace.setRemarks(event, {});
        trace.setLook(event, {.colour = drawn.look(event).colour, .shape = drawn.look(event).shape});
    }
    for (const MessageId message : drawn.messages()) {
        trace.setLabel(message, Text());
        trace.setLook(message, MessageLook());
    }
    return trace;
}

Trace withoutMessages(Trace trace) {
    for (const MessageId message : trace.messages()) {
        trace.removeMessage(message);
    }
    return trace;
}

Dice diceOfKind(std::string_view key, std::uint64_t seed) {
    for (const char letter : key) {
        seed = (seed * 1'000'003) + static_cast<std::uint64_t>(letter);
    }
    return Dice(seed);
}

Execution nextPuzzle(Dice& dice, PuzzleSize size, const Trace& course) {
    return generatePuzzle(dice.below(std::numeric_limits<std::uint32_t>::max()), size, course);
}

} // namespace lightcone
