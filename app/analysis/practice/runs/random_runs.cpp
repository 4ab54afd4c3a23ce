#include "analysis/practice/runs/random_runs.h"

#include "script/scripts.h"

#include <lightcone/protocol/depiction.h>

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
                isSlow ? between(280, 520) : between(70, 150)};
        }
    }
    return scenario;
}

/// Of two events at one moment, a reader could not tell which a line has first.
bool keepsEventsApart(const protocol::Run& run) {
    return std::ranges::none_of(run.steps, [&](const protocol::Step& step) {
        return step.previous && run.steps[*step.previous].at == step.at;
    });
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
        if (!keepsEventsApart(enactment.run)) {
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
