#include <lightcone/practice/dice.h>
#include <lightcone/practice/generator.h>
#include <lightcone/practice/questions.h>

#include <algorithm>

namespace lightcone {
namespace {

Trace emptyPuzzle(std::size_t processes, const Trace& course) {
    Trace trace;
    trace.preamble().rules = course.preamble().rules;
    trace.preamble().notation = course.preamble().notation;
    trace.preamble().notation.names = NameStyle::All; // The questions use them.
    for (std::size_t lane = 0; lane < processes; ++lane) {
        trace.addProcess({static_cast<char>('A' + lane)});
    }
    for (std::size_t lane = 0; lane < std::min(processes, course.laneCount()); ++lane) {
        const ClockSettings& given = course.lane(lane).clocks;
        ClockSettings clocks{.step = given.step, .start = given.start, .vector = given.vector};
        clocks.vector.resize(clocks.vector.empty() ? 0 : processes);
        trace.setClocks(trace.processes()[lane], std::move(clocks));
    }
    return trace;
}

/// Every message is received, on another process.
Trace withRandomEvents(Trace trace, std::size_t events, Dice& dice) {
    std::vector<MessageId> inFlight;
    for (std::size_t left = events; left > 0; --left) {
        const std::size_t choice = dice.below(10);
        const std::size_t lanes = trace.laneCount();
        if (!inFlight.empty() && (choice < 5 || inFlight.size() == left)) {
            dice.shuffle(inFlight);
            const std::size_t from = trace.laneOf(trace.processOf(trace.sender(inFlight.back())));
            trace.addReceipt(inFlight.back(),
                             trace.addEvent(trace.processes()[(from + 1 + dice.below(lanes - 1)) % lanes]));
            inFlight.pop_back();
        } else if (const EventId event = trace.addEvent(trace.processes()[dice.below(lanes)]);
                   choice < 7 && inFlight.size() + 1 < left) {
            inFlight.push_back(trace.addMessage(event, "m" + std::to_string(trace.messageIdLimit() + 1)));
        }
    }
    return trace;
}

std::size_t within(Range range, std::size_t value) {
    return std::clamp<std::size_t>(value, range.min, range.max);
}

} // namespace

Execution generatePuzzle(std::uint64_t seed, PuzzleSize size, const Trace& course) {
    const Trace empty = emptyPuzzle(within(PuzzleSize::processRange, size.processes), course);
    const std::size_t events = within(PuzzleSize::eventRange, size.events);
    const std::size_t leastOnALane = events >= 3 * empty.laneCount() ? 2 : 1;
    for (Dice dice(seed);;) {
        const Trace trace = withRandomEvents(empty, events, dice);
        if (trace.receipts().size() < (events + 2) / 4 || std::ranges::any_of(trace.processes(), [&](ProcessId id) {
                return trace.process(id).events.size() < leastOnALane;
            })) {
            continue;
        }
        Execution puzzle = Execution::of(trace).value();
        if (const PairKinds pairs = classifyPairs(puzzle); !pairs.misleading.empty() && !pairs.relayed.empty()) {
            return puzzle;
        }
    }
}

Execution randomExchanges(PuzzleSize size, const Trace& course, Dice& dice) {
    return Execution::of(withRandomEvents(emptyPuzzle(size.processes, course), size.events, dice)).value();
}

Execution puzzleFrom(const Execution& figure) {
    const Trace& drawn = figure.trace();
    const auto keepsCuts = [](const auto& entry) { return !entry.second.cuts.empty(); };
    if (drawn.preamble().notation.names == NameStyle::All && std::ranges::none_of(drawn.eventLooks(), keepsCuts)) {
        return figure;
    }
    Trace trace = drawn;
    trace.preamble().notation.names = NameStyle::All;
    for (const auto& [event, look] : drawn.eventLooks()) {
        EventLook uncut = look;
        uncut.cuts.clear();
        trace.setLook(event, std::move(uncut));
    }
    return Execution::of(std::move(trace)).value();
}

} // namespace lightcone
