#pragma once

#include <lightcone/causality/cut.h>
#include <lightcone/causality/execution.h>
#include <lightcone/clocks/contradictions.h>

/// The answers to exercises on traces that are small enough to be worked by hand.
namespace lightcone {

class Dice;

/// Each receipt as its sender and its receiver, in the playing order of the receivers.
std::vector<EventPair> arrowsOf(const Execution& execution);
/// No other set of as many arrows gives the events the same standard vector stamps. That is so if each arrow is the
/// only way from its sender to its receiver, since the stamps then demand every one of them.
bool stampsFixArrows(const Execution& execution);

/// The first event of the sequence that stands before one of its direct causes, as that cause and the event. None if
/// the run could have happened in that order. The sequence holds each event once.
std::optional<EventPair> firstBreach(const CausalOrder& order, std::span<const EventId> sequence);
/// Any order in which the run could have happened.
std::vector<EventId> randomOrder(const CausalOrder& order, Dice& dice);

/// In the order of their counts, or none if there are more than `most`.
std::optional<std::vector<Cut>> consistentCuts(const CausalOrder& order, std::size_t most);

/// A write in an event's past, on a store that keeps siblings.
struct WriteFate {
    EventId write;
    EventId replacedBy; ///< The first write in that past that had read it. None if it still stands.
};

/// In playing order. The trace has the operations of `siblings-dotted` alone, and no event has two.
std::vector<WriteFate> fatesOfWrites(const Execution& execution, EventId event);

} // namespace lightcone
