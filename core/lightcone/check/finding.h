#pragma once

#include <lightcone/trace/ids.h>

#include <variant>

/// Where a run breaks the rules of its clocks, or the order in which it should deliver.
namespace lightcone::check {

enum class Kind : std::uint8_t { NoMerge, NoTick, ForeignTick, OddTick, Fifo, Causal, Total };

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

struct Finding {
    Kind kind = Kind::NoMerge;
    EventId event;
    std::variant<Slip, EarlyDelivery> details;
};

} // namespace lightcone::check
