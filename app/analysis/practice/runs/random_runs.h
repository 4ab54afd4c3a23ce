#pragma once

#include <lightcone/causality/execution.h>
#include <lightcone/practice/dice.h>
#include <lightcone/protocol/scenario.h>

#include <functional>

namespace lightcone {

/// How to make up scenarios for an exercise.
struct RunRecipe {
    /// What can be told of a run's drawn events before it is simulated. Either kind of broadcast goes from each input
    /// to every other process, on channels of any order. An answered one is replied to at once, before the receiver's
    /// own only input.
    enum class Traffic : std::uint8_t { Unknown, Broadcasts, AnsweredBroadcasts };

    std::string protocol;                                           ///< A built-in one.
    protocol::Scenario stage;                                       ///< All but the inputs and the packets.
    std::function<std::vector<protocol::Input>(Dice& dice)> inputs; ///< In order, without their times.
    std::function<bool(const Execution& run)> isWorthSolving;
    std::string drawn; ///< If the figure has only the inputs and messages of one name.
    Traffic traffic = Traffic::Unknown;
};

/// A, B, C and so on.
std::vector<protocol::Participant> letteredProcesses(std::size_t count);
/// Times the inputs and delays the packets at random, until the protocol's run is worth solving and
/// its events stand clear of each other. Time runs as it does in `course`.
Execution randomRun(const RunRecipe& recipe, std::uint64_t seed, const Trace& course);

} // namespace lightcone
