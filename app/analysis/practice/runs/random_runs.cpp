#include "analysis/practice/runs/random_runs.h"

#include "script/scripts.h"

#include <lightcone/protocol/depiction.h>

#include <algorithm>

namespace lightcone {
namespace {

protocol::Scenario randomScenario(const RunRecipe& recipe, Dice& dice) {
    const auto between = [&](std::size_t least, std::size_t most) {
        return static_cast<Millis>(least + dice.below(most - least + 1));
    };
    protocol::Scenario scenario = recipe.stage;
    const std::size_t processes = scenario.processes.size();
    scenario.inputs = recipe.inputs(dice);
    Millis now = 0;
    for (protocol::Input& input : scenario.inputs) {
        now += between(50, 160);
        input.at = now;
    }
    for (std::size_t pair = 0; pair < processes * processes; ++pair) {
        for (std::size_t number = 1; number <= scenario.inputs.size(); ++number) {
            const bool isSlow = dice.below(3) == 0;
            scenario.packets[{.channel = {.from = pair / processes, .to = pair % processes}, .number = number}] = {
                isSlow ? between(240, 400) : between(70, 150)};
        }
    }
    return scenario;
}

/// No drawn event comes so close to another on its line, or to an arrow that passes it, that a reader could mix them
/// up.
bool keepsEventsApart(const protocol::Run& run, const RunRecipe& recipe) {
    constexpr Millis leastGap = 24;
    std::map<std::size_t, std::vector<Millis>> events;
    std::map<std::size_t, std::vector<Millis>> crossings;
    for (const protocol::Step& step : run.steps) {
        if (!step.previous || (!recipe.drawn.empty() && step.stimulus.name != recipe.drawn)) {
            continue;
        }
        events[step.process].push_back(step.at);
        const protocol::Step& sender = step.packet ? run.steps[run.packets[*step.packet].sender] : step;
        const auto [upper, lower] =
            std::minmax(sender, step, [](const auto& a, const auto& b) { return a.process < b.process; });
        for (std::size_t lane = upper.process + 1; lane < lower.process; ++lane) {
            crossings[lane].push_back(upper.at + ((lower.at - upper.at) * static_cast<Millis>(lane - upper.process) /
                                                  static_cast<Millis>(lower.process - upper.process)));
        }
    }
    for (const auto& [lane, times] : events) {
        for (const Millis time : times) {
            const auto isNear = [time](Millis other) { return std::abs(other - time) < leastGap; };
            if (std::ranges::count_if(times, isNear) > 1 || std::ranges::any_of(crossings[lane], isNear)) {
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
        protocol::Enactment enactment{
            .script = script, .claims = loaded->claims(), .scenario = randomScenario(recipe, dice)};
        enactment.run = protocol::simulate(enactment.scenario, *loaded);
        if (!keepsEventsApart(enactment.run, recipe)) {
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
