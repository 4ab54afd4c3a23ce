#pragma once

#include <lightcone/trace/ids.h>

#include <variant>

/// Where a run breaks the rules of its clocks, the order in which it should deliver, or a rule that a user states.
namespace lightcone::check {

enum class Kind : std::uint8_t { NoMerge, NoTick, ForeignTick, OddTick, Fifo, Causal, Total, Before, Race };

/// A logged clock that does not follow from those of its direct causes. `Logbook::read` has the numbers.
struct Slip {
    std::size_t lane = 0; ///< Of the first entry at fault.
};

/// What is delivered: a message, or in a scenario what an input multicasts, which has no `message`.
struct Parcel {
    EventId sender;
    MessageId message;
};

struct EarlyDelivery {
    Parcel delivered;
    Parcel awaited;
    /// Where `awaited` is delivered: later on this process, if ever, or for total order first on another.
    EventId witness;
};

/// An event that lacks, in its past, the cause that a rule demands.
struct Unprepared {
    EventId stray;             ///< The first such cause elsewhere in the run, if one is known.
    bool isStrayLater = false; ///< Otherwise it is concurrent.
    bool hasGapInPast = false; ///< The log lacks records there, which may hold the cause.
};

/// An event that is concurrent with some that are listed before it.
struct Rivalry {
    EventId rival;
    std::uint32_t rivals = 0;
};

struct Finding {
    Kind kind = Kind::NoMerge;
    EventId event;
    std::variant<Slip, EarlyDelivery, Unprepared, Rivalry> details;
    std::uint32_t rule = 0; ///< Which of the rules that a user states it breaks, if it is of that kind.
};

} // namespace lightcone::check
