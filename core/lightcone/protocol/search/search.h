#pragma once

#include <lightcone/protocol/run.h>

#include <chrono>
#include <functional>

namespace lightcone::protocol {

/// How many of each may happen in one schedule, besides the crashes that the scenario gives as inputs.
struct Bounds {
    static constexpr std::size_t most = 1'000;

    std::size_t losses = 0;
    std::size_t duplicates = 0;
    std::size_t crashes = 0;
    std::size_t timeouts = 0; ///< A protocol's `Claims` say how many it usually needs.

    bool operator==(const Bounds&) const = default;
};

/// How far a search has come.
struct Effort {
    std::uint64_t states = 0; ///< Distinct ones, visited in order.
    std::uint64_t walks = 0;  ///< Schedules tried at random beside that.
};

struct SearchRequest {
    enum class Method : std::uint8_t {
        Usual,   ///< `Reduced` and `Random` by turns.
        Reduced, ///< Leaves out orders that cannot matter.
        Plain,   ///< Every order of every step.
        Random,  ///< Never complete.
    };

    static constexpr std::chrono::seconds usualTime{60};
    static constexpr std::size_t usualBytes = 1'800'000'000;

    Bounds bounds;
    std::vector<std::string> properties; ///< Of the protocol's problem. With none, those that it promises.
    bool listsOutcomes = false;
    Method method = Method::Usual;
    std::chrono::milliseconds time = usualTime;
    std::size_t bytes = usualBytes;
    /// Called on the search's thread about 20 times a second. Returning false cancels it.
    std::function<bool(const Effort&)> progress;
};

/// A scenario that breaks the property under `simulate`.
struct Counterexample {
    std::string property;
    Scenario scenario;
    Breach breach; ///< Its steps are those of that run.
};

/// Each process's outputs, in order.
using Outcome = std::vector<std::vector<Call>>;

struct SearchResult {
    /// Only `Complete` means that there is no failure within the bounds.
    enum class Ending : std::uint8_t { Complete, Found, OutOfTime, OutOfMemory, Cancelled };

    Ending ending = Ending::Complete;
    Bounds bounds;
    std::vector<std::string> properties; ///< Those that it judged, in the problem's order.
    Effort effort;
    /// Some schedule stopped with a timer still set, so the properties of the end were not judged of it.
    bool leftTimersSet = false;
    bool reachedAnEnd = false;
    std::optional<Counterexample> counterexample; ///< If one was found.
    std::vector<Outcome> outcomes;                ///< Sorted.
    /// It has been through every schedule. It goes on after a failure only to list outcomes.
    bool isExhaustive = false;
};

/// Tries every schedule of the scenario's inputs, which keep each process's order and lose their times. Given time
/// enough, the same request has the same result. What the protocol throws passes through.
SearchResult explore(const Scenario& scenario, Protocol& protocol, const SearchRequest& request);

} // namespace lightcone::protocol
