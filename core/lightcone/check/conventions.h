#pragma once

#include <lightcone/check/logbook.h>

#include <array>

namespace lightcone::check {

/// Every set of events that may tick, the more usual first.
inline constexpr std::array<Ticks, 7> tickChoices{{{},
                                                   {.local = false},
                                                   {.receive = false},
                                                   {.local = false, .receive = false},
                                                   {.send = false},
                                                   {.send = false, .receive = false},
                                                   {.local = false, .send = false}}};

/// The rules by which a program means to keep its clocks.
struct Conventions {
    Rules rules;
    bool countsFromZero = false; ///< A process's first tick gives 0.
    std::vector<Count> steps;    ///< What a tick adds to each lane's Lamport clock, or empty for ones.

    [[nodiscard]] Count stepOf(std::size_t lane) const { return steps.empty() ? 1 : steps[lane]; }
    bool operator==(const Conventions&) const = default;
};

/// The record has to tick.
bool mustTick(const Counters& counters, const Conventions& conventions);
/// What its own entry should be.
Count dueCounter(const Counters& counters, const Conventions& conventions);

enum class Tick : std::uint8_t { Right, Missed, Odd };
/// `Odd` is a rise other than the one due, which events that were not logged may explain.
Tick judgeTick(const Counters& counters, const Conventions& conventions);

/// Those under which the fewest records tick wrongly, and among them the most usual. `ticks` fixes that part.
Conventions bestFit(Logbook& logbook, std::optional<Ticks> ticks);

} // namespace lightcone::check
