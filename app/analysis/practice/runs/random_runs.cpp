#include "analysis/practice/runs/random_runs.h"

#include "script/scripts.h"

#include <lightcone/protocol/depiction.h>

#include <algorithm>

namespace lightcone {
namespace {

/// What the dice decide of a scenario.
struct RunTiming {
    std::size_t processes = 0;
    std::vector<protocol::Input> inputs;
    std::vector<Millis> delays; ///< By channel, and then for as many packets as there are inputs.

    [[nodiscard]] Millis delayOf(std::size_t from, std::size_t to, std::size_t earlierPackets) const {
        return delays[(((from * processes) + to) * inputs.size()) + earlierPackets];
    }
};

RunTiming randomTiming(const RunRecipe& recipe, Dice& dice) {
    const auto between = [&](std::size_t least, std::size_t most) {
        return static_cast<Millis>(least + dice.below(most - least + 1));
    };
    RunTiming timing{.processes = recipe.stage.processes.size(), .inputs = recipe.inputs(dice)};
    Millis now = 0;
    for (protocol::Input& input : timing.inputs) {
        now += between(50, 160);
        input.at = now;
    }
    timing.delays.resize(timing.processes * timing.processes * timing.inputs.size());
    for (Millis& delay : timing.delays) {
        const bool isSlow = dice.below(3) == 0;
        delay = isSlow ? between(240, 400) : between(70, 150);
    }
    return timing;
}

protocol::Scenario timedScenario(protocol::Scenario scenario, const RunTiming& timing) {
    scenario.inputs = timing.inputs;
    for (std::size_t from = 0; from < timing.processes; ++from) {
        for (std::size_t to = 0; to < timing.processes; ++to) {
            for (std::size_t earlier = 0; earlier < timing.inputs.size(); ++earlier) {
                scenario.packets[{.channel = {.from = from, .to = to}, .number = earlier + 1}] = {
                    timing.delayOf(from, to, earlier)};
            }
        }
    }
    return scenario;
}

struct RunSpot {
    std::size_t lane = 0;
    Millis at = 0;
};

struct DrawnEvent {
    RunSpot spot;
    RunSpot sender; ///< Its own spot, if it receives nothing.
};

std::vector<DrawnEvent> drawnEventsOf(const protocol::Run& run, const RunRecipe& recipe) {
    std::vector<DrawnEvent> events;
    for (const protocol::Step& step : run.steps) {
        if (step.previous && (recipe.drawn.empty() || step.stimulus.name == recipe.drawn)) {
            const protocol::Step& sender = step.packet ? run.steps[run.packets[*step.packet].sender] : step;
            events.push_back(
                {.spot = {.lane = step.process, .at = step.at}, .sender = {.lane = sender.process, .at = sender.at}});
        }
    }
    return events;
}

/// The same without a simulation, which most timings are not worth. Empty if the traffic is unknown.
std::vector<DrawnEvent> foreseenEvents(const RunTiming& timing, RunRecipe::Traffic traffic) {
    std::vector<DrawnEvent> events;
    if (traffic == RunRecipe::Traffic::Unknown) {
        return events;
    }
    events.reserve(timing.inputs.size() * timing.processes);
    for (const protocol::Input& input : timing.inputs) {
        const RunSpot source{.lane = input.process, .at = input.at};
        events.push_back({.spot = source, .sender = source});
        for (std::size_t to = 0; to < timing.processes; ++to) {
            const auto sentOnChannel = [&](const DrawnEvent& event) {
                const bool isAnswered = traffic == RunRecipe::Traffic::AnsweredBroadcasts && event.sender.lane == to;
                return event.spot.lane == source.lane && event.spot.at < source.at &&
                       (event.sender.lane == source.lane || isAnswered);
            };
            if (to != source.lane) {
                const auto packets = static_cast<std::size_t>(std::ranges::count_if(events, sentOnChannel));
                events.push_back({.spot = {.lane = to, .at = source.at + timing.delayOf(source.lane, to, packets)},
                                  .sender = source});
            }
        }
    }
    return events;
}

/// When the event stands on that lane, or its arrow passes it.
std::optional<Millis> touchOf(const DrawnEvent& event, std::size_t lane) {
    if (event.spot.lane == lane) {
        return event.spot.at;
    }
    const auto [upper, lower] = std::ranges::minmax(event.sender, event.spot, {}, &RunSpot::lane);
    if (lane <= upper.lane || lane >= lower.lane) {
        return std::nullopt;
    }
    return upper.at + ((lower.at - upper.at) * static_cast<Millis>(lane - upper.lane) /
                       static_cast<Millis>(lower.lane - upper.lane));
}

/// No event comes so close to another on its line, or to an arrow that passes it, that a reader could mix them up.
bool standApart(const std::vector<DrawnEvent>& events) {
    constexpr Millis leastGap = 24;
    for (const DrawnEvent& event : events) {
        for (const DrawnEvent& other : events) {
            const std::optional<Millis> touch = &other != &event ? touchOf(other, event.spot.lane) : std::nullopt;
            if (touch && std::abs(*touch - event.spot.at) < leastGap) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

std::vector<protocol::Participant> letteredProcesses(std::size_t count) {
    std::vector<protocol::Participant> processes;
    for (char letter = 'A'; processes.size() < count; ++letter) {
        processes.push_back({.name = {letter}});
    }
    return processes;
}

Execution randomRun(const RunRecipe& recipe, std::uint64_t seed, const Trace& course) {
    const ProtocolLoader loader = protocolLoader({});
    const protocol::Script script = loader.find({.name = recipe.protocol});
    const std::unique_ptr<protocol::Protocol> loaded = loader.load(script, recipe.stage);
    Dice dice(seed);
    while (true) {
        const RunTiming timing = randomTiming(recipe, dice);
        if (!standApart(foreseenEvents(timing, recipe.traffic))) {
            continue;
        }
        protocol::Enactment enactment{
            .script = script, .claims = loaded->claims(), .scenario = timedScenario(recipe.stage, timing)};
        enactment.run = protocol::simulate(enactment.scenario, *loaded);
        if (!standApart(drawnEventsOf(enactment.run, recipe))) {
            continue;
        }
        Trace trace = protocol::depict(std::move(enactment));
        trace.preamble().notation.direction = course.preamble().notation.direction;
        if (Execution run = Execution::of(std::move(trace)).value(); recipe.isWorthSolving(run)) {
            return run;
        }
    }
}

} // namespace lightcone
