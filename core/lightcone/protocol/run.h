#pragma once

#include <lightcone/protocol/protocol.h>

#include <deque>

namespace lightcone::protocol {

/// One call of a protocol, or a crash.
struct Step {
    std::size_t process = 0;
    Millis at = 0;
    /// A crash is an input that the protocol is not asked about, and a restart a `Start`.
    Stimulus stimulus;
    Reaction reaction;
    std::optional<Call> input;         ///< As the problem sees it, a crash, a restart or a release too.
    std::optional<std::size_t> line;   ///< Which of the scenario's inputs it is.
    std::optional<std::size_t> packet; ///< Which of the run's packets it receives.
    std::optional<TimerKey> timer;
    /// The step that set its timer or, for a release, that was granted the tenure.
    std::optional<std::size_t> setBy;
    std::optional<std::size_t> previous; ///< Of the same process, whose memory it started from.

    template <class Kind>
    [[nodiscard]] std::vector<Call> calls() const {
        std::vector<Call> found;
        for (const Effect& effect : reaction.effects) {
            if (const auto* made = std::get_if<Kind>(&effect)) {
                found.push_back(made->call);
            }
        }
        return found;
    }
};

struct Packet {
    PacketKey key;
    std::size_t sender = 0;             ///< A step.
    std::size_t effect = 0;             ///< Its `Send`, among that step's effects.
    std::vector<std::size_t> receivers; ///< Steps.
    bool isUnderway = false;            ///< The run stopped before a copy of it arrived.
    bool isPartitioned = false;
};

struct PropertyVerdict {
    const Property* property = nullptr;
    bool isJudged = true;
    std::optional<Breach> breach;
};

/// What a scenario makes a protocol do.
struct Run {
    enum class Ending : std::uint8_t { ByItself, AtUntil, TooManyTimers, TooLong };

    /// With no `until`, it stops once this many timers have fired since the last input.
    static constexpr std::size_t mostIdleTimers = 1'000;
    // It stops when it passes any of these.
    static constexpr std::size_t mostSteps = 1'000'000;
    static constexpr std::size_t mostPackets = 1'000'000;
    static constexpr std::size_t mostBytes = 500'000'000;
    static constexpr std::uint64_t mostWork = 400'000'000;

    std::deque<Step> steps;      ///< In the order in which they happen.
    std::vector<Packet> packets; ///< In the order in which they are sent.
    Ending ending = Ending::ByItself;
    std::vector<PropertyVerdict> verdicts; ///< In the order of the problem's properties.

    [[nodiscard]] const Send& sendOf(const Packet& packet) const {
        return std::get<Send>(steps[packet.sender].reaction.effects[packet.effect]);
    }
    /// It is judged, and does not hold.
    [[nodiscard]] bool breaks(std::string_view property) const;
};

/// The scenario's inputs must fit the protocol's problem.
Run simulate(const Scenario& scenario, Protocol& protocol);

} // namespace lightcone::protocol
