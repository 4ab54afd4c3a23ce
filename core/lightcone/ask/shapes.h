#pragma once

#include <lightcone/ask/instances.h>
#include <lightcone/ask/talk.h>

namespace lightcone::ask {

/// A hop back to a request's sender, sent once the request has arrived, answers it. A hop answers at most one request,
/// and is then none itself. Where several wait, the oldest are those left without; the rest are answered in order.
enum class Shape : std::uint8_t {
    Exchange,   ///< A request and its answer.
    Unanswered, ///< A request that is lost, gets no answer, or whose answer is lost.
    Broadcast,  ///< A process sends to several others, to each once, and receives nothing in between.
    Gather,     ///< A process receives from several others, from each once, and sends nothing in between.
    Round,      ///< A broadcast of requests that several answer.
};

/// A hop is among some events if either of its ends is. Where a set is not given, any hop will do.
struct ShapeTerms {
    std::optional<EventSet> requests; ///< For a broadcast or a gather, the only hops that count.
    std::optional<EventSet> answers;
    Keys keys; ///< An answer has its request's key. A hop's is that of its sender, or else of its receiver.
    std::size_t several = 2;
};

Instances findShape(const Talk& talk, Shape shape, const ShapeTerms& terms);

} // namespace lightcone::ask
