#include "support/laws.h"
#include "support/random_traces.h"

#include <lightcone/protocol/search/search.h>

#include <algorithm>
#include <array>
#include <gtest/gtest.h>
#include <random>
#include <utility>

namespace lightcone::testing::searching {
namespace {

using namespace protocol;
using Ending = SearchResult::Ending;
using Method = SearchRequest::Method;

/// A protocol that is one function.
class Written final : public Protocol {
public:
    using Handler = std::function<void(std::size_t process, const Stimulus& stimulus, Reaction& reaction)>;

    Written(Claims claims, Handler handler) : claims_(std::move(claims)), handler_(std::move(handler)) {}

    [[nodiscard]] const Claims& claims() const override { return claims_; }
    Reaction react(std::size_t process, const Memory& memory, const Stimulus& stimulus) override {
        Reaction reaction{.memory = memory};
        handler_(process, stimulus, reaction);
        return reaction;
    }

private:
    Claims claims_;
    Handler handler_;
};

Call randomCall(const CallForm& form, std::size_t processes, const std::function<std::size_t(std::size_t)>& pick) {
    Call call{.name = std::string(form.name)};
    for (const CallParameter& parameter : form.parameters) {
        if (parameter.type == CallParameter::Type::Choice) {
            call.arguments.emplace_back(std::string(parameter.choices[pick(2)]));
        } else if (parameter.type == CallParameter::Type::Process) {
            call.arguments.emplace_back(static_cast<std::int64_t>(1 + pick(processes)));
        } else {
            call.arguments.emplace_back(static_cast<std::int64_t>(pick(2)));
        }
    }
    return call;
}

/// Each process has a random rule for each stimulus, over one small counter. Many pairs of rules commute and many do
/// not. A message only causes messages of a later kind, except one that is passed round for ever.
struct RandomRules {
    const ProblemKind* problem = nullptr;
    std::size_t processes = 0;
    std::uint64_t seed = 0;

    void operator()(std::size_t process, const Stimulus& stimulus, Reaction& reaction) const {
        const auto letter = static_cast<std::uint64_t>(stimulus.name.empty() ? 0 : stimulus.name.front());
        std::mt19937_64 random((((seed * 8) + process) * 256) + letter);
        const auto pick = [&](std::size_t count) { return static_cast<std::size_t>(random() % count); };
        if (stimulus.name == "z") {
            reaction.effects.emplace_back(Send{.to = (process + 1) % processes, .kind = "z"});
            return;
        }
        std::string& counter = pick(4) == 0 ? reaction.memory.disk : reaction.memory.state;
        const std::array<std::size_t, 5> changed{counter.size(), counter.size(), (counter.size() + 1) % 3,
                                                 std::max<std::size_t>(counter.size(), 1), pick(3)};
        counter.assign(changed.at(pick(changed.size())), '.');
        const bool starts = stimulus.kind == Stimulus::Kind::Start;
        const char kind = stimulus.kind == Stimulus::Kind::Message ? static_cast<char>(letter + 1) : 'x';
        for (std::size_t left = starts ? pick(4) / 3 : 1 + pick(3); left > 0; --left) {
            const bool acts = pick(3) > 0 || counter.size() == pick(3);
            const Effect output = Output{randomCall(problem->outputs[pick(problem->outputs.size())], processes, pick)};
            const Effect sent = Send{.to = pick(processes), .kind = {kind}, .body = pick(4) == 0 ? counter : ""};
            const std::array<Effect, 8> effects{
                output, output, sent, sent, sent, sent, SetTimer{.name = "t", .delay = 130}, CancelTimer{.name = "t"}};
            const Effect& effect = effects.at(pick(effects.size()));
            const bool wouldCircle = kind == 'z' && std::holds_alternative<Send>(effect);
            if (acts && (!wouldCircle || seed % 16 == 0)) {
                reaction.effects.push_back(effect);
            }
        }
    }
};

struct Trial {
    Claims claims;
    RandomRules rules;
    Scenario scenario;
    Bounds bounds;

    [[nodiscard]] SearchResult explore(SearchRequest request) const {
        Written protocol(claims, rules);
        request.bounds = bounds;
        return protocol::explore(scenario, protocol, request);
    }
    [[nodiscard]] protocol::Run run(const Scenario& timed) const {
        Written protocol(claims, rules);
        return simulate(timed, protocol);
    }
};

Trial randomTrial() {
    const ProblemKind& problem = problemKinds()[below(problemKinds().size())];
    const std::size_t processes = 2 + below(2);
    const auto rarely = [] { return below(6) == 0 ? 1U : 0U; };
    Trial trial{.claims = {.problem = &problem,
                           .channels = below(2) == 0 ? Channels::Fifo : Channels::Any,
                           .isSynchronous = below(4) == 0},
                .rules = {.problem = &problem, .processes = processes, .seed = below(1'000'000)},
                .scenario = {.processes = std::vector<Participant>(processes)},
                .bounds = {.losses = rarely(), .duplicates = rarely(), .crashes = rarely(), .timeouts = below(2)}};
    std::vector<CallForm> forms{{.name = crashInput}, {.name = restartInput}};
    for (int copy = 0; copy < 4; ++copy) {
        forms.insert(forms.end(), problem.inputs.begin(), problem.inputs.end());
    }
    for (std::size_t line = 0, lines = 2 + below(2); line < lines; ++line) {
        const CallForm& form = forms[below(forms.size())];
        Call call = randomCall(form, processes, [](std::size_t count) { return below(count); });
        if (form.isUnique) {
            call.arguments[0] = static_cast<std::int64_t>(line);
        }
        trial.scenario.inputs.push_back(
            {.process = below(processes), .call = call, .at = static_cast<Millis>(below(300))});
    }
    return trial;
}

/// A trial that the plain search finishes in a moment.
Trial smallTrial() {
    const Trial trial = randomTrial();
    RC_PRE(trial.explore({.listsOutcomes = true, .method = Method::Plain, .bytes = 250'000}).isExhaustive);
    return trial;
}

void checkIsWithinBounds(const Counterexample& example, const Trial& trial) {
    const protocol::Run run = trial.run(example.scenario);
    RC_ASSERT(run.breaks(example.property));
    std::size_t losses = 0;
    std::size_t duplicates = 0;
    for (const auto& [key, copies] : example.scenario.packets) {
        losses += copies.empty() ? 1 : 0;
        duplicates += copies.empty() ? 0 : copies.size() - 1;
    }
    RC_ASSERT(losses <= trial.bounds.losses);
    RC_ASSERT(duplicates <= trial.bounds.duplicates);
    const auto fired = std::ranges::count_if(run.steps, [](const Step& step) { return step.timer.has_value(); });
    RC_ASSERT(static_cast<std::size_t>(fired) <= trial.bounds.timeouts);
}

TEST(Search, ReducedAgreesWithPlain) {
    std::uint64_t plainStates = 0;
    std::uint64_t reducedStates = 0;
    std::size_t found = 0;
    EXPECT_TRUE(holds(
        [&] {
            const Trial trial = smallTrial();
            const SearchResult plain = trial.explore({.listsOutcomes = true, .method = Method::Plain});
            const SearchResult reduced = trial.explore({.listsOutcomes = true, .method = Method::Reduced});
            RC_ASSERT(plain.outcomes == reduced.outcomes);
            RC_ASSERT(plain.leftTimersSet == reduced.leftTimersSet);
            plainStates += plain.effort.states;
            reducedStates += reduced.effort.states;
            for (const Property& property : trial.claims.problem->properties) {
                const std::vector<std::string> one{std::string(property.name)};
                const Ending ending = trial.explore({.properties = one, .method = Method::Plain}).ending;
                const SearchResult result = trial.explore({.properties = one, .method = Method::Reduced});
                RC_ASSERT(result.ending == ending);
                RC_ASSERT(ending == Ending::Complete || ending == Ending::Found);
                if (result.counterexample) {
                    ++found;
                    checkIsWithinBounds(*result.counterexample, trial);
                }
            }
        },
        300));
    EXPECT_LT(reducedStates, plainStates);
    EXPECT_GT(found, 50U);
}

/// The trial's scenario with random times, and with as many faults as its bounds allow.
Scenario randomlyTimed(const Trial& trial) {
    Scenario timed = trial.scenario;
    const std::size_t processes = timed.processes.size();
    const auto length = [] { return static_cast<Millis>(below(300)); };
    const auto packet = [&] {
        return PacketKey{.channel = {.from = below(processes), .to = below(processes)}, .number = 1 + below(2)};
    };
    for (int line = 0; line < 10; ++line) {
        timed.packets[packet()] = {length()};
    }
    if (trial.bounds.losses > 0) {
        timed.packets[packet()] = {};
    }
    if (trial.bounds.duplicates > 0) {
        timed.packets[packet()] = {length(), length()};
    }
    for (Input& input : timed.inputs) {
        if (input.call.name == "request") {
            input.call.arguments[0] = length();
        }
    }
    const auto isCrash = [](const Input& input) { return input.call.name == crashInput; };
    if (trial.bounds.crashes > 0 && std::ranges::none_of(timed.inputs, isCrash)) {
        const Input crash{.process = below(processes), .call = {.name = std::string(crashInput)}, .at = length()};
        timed.inputs.push_back(crash);
        timed.inputs.push_back(
            {.process = crash.process, .call = {.name = std::string(restartInput)}, .at = crash.at + length()});
    }
    timed.until = 5'000;
    return timed;
}

TEST(Search, CoversWhateverTheSimulatorDoes) {
    EXPECT_TRUE(holds(
        [] {
            Trial trial = smallTrial();
            trial.claims.isSynchronous = false;
            const protocol::Run run = trial.run(randomlyTimed(trial));
            trial.bounds.timeouts =
                std::ranges::count_if(run.steps, [](const Step& step) { return step.timer.has_value(); });
            RC_PRE(trial.bounds.timeouts <= 2U);
            Outcome outcome(trial.scenario.processes.size());
            for (const Step& step : run.steps) {
                std::ranges::copy(step.calls<Output>(), std::back_inserter(outcome[step.process]));
            }
            if (run.ending == protocol::Run::Ending::ByItself) {
                RC_ASSERT(std::ranges::count(trial.explore({.listsOutcomes = true}).outcomes, outcome) == 1);
            }
            for (const PropertyVerdict& verdict : run.verdicts) {
                if (verdict.breach) {
                    RC_ASSERT(trial.explore({.properties = {std::string(verdict.property->name)}}).ending ==
                              Ending::Found);
                }
            }
        },
        150));
}

TEST(Search, WalksFindWhatTheSweepFinds) {
    EXPECT_TRUE(holds([] {
        const Trial trial = smallTrial();
        const std::vector<Property>& properties = trial.claims.problem->properties;
        const std::vector<std::string> one{std::string(properties[below(properties.size())].name)};
        if (trial.explore({.properties = one}).counterexample) {
            const SearchResult walked = trial.explore({.properties = one, .method = Method::Random});
            RC_ASSERT(walked.counterexample.has_value());
            checkIsWithinBounds(walked.counterexample.value_or(Counterexample()), trial);
        }
    }));
}

Claims mutexClaims() {
    return {.problem = findProblemKind("mutex"), .promises = {"exclusion", "all-served"}};
}

Scenario askers(std::size_t count) {
    Scenario scenario{.processes = std::vector<Participant>(count)};
    for (std::size_t process = 0; process < count; ++process) {
        scenario.inputs.push_back({.process = process,
                                   .call = {.name = "request", .arguments = {std::int64_t{100}}},
                                   .at = 1000 * static_cast<Millis>(process)});
    }
    return scenario;
}

TEST(Search, KeepsOnlyTheInputsThatTheFailureNeeds) {
    Written barging(mutexClaims(), [](std::size_t /*process*/, const Stimulus& stimulus, Reaction& reaction) {
        if (stimulus.name == "request") {
            reaction.effects.emplace_back(Output{{.name = "enter"}});
        }
    });
    const Counterexample example = explore(askers(5), barging, {}).counterexample.value_or(Counterexample());
    EXPECT_EQ(example.property, "exclusion");
    EXPECT_EQ(example.scenario.inputs.size(), 2U);
    EXPECT_FALSE(example.scenario.until);
}

TEST(Search, AScheduleWithATimerSetHasNotEnded) {
    Written forgetful(mutexClaims(), [](std::size_t /*process*/, const Stimulus& stimulus, Reaction& reaction) {
        if (stimulus.name == "request") {
            reaction.effects.emplace_back(SetTimer{.name = "later", .delay = 10});
        }
    });
    const SearchResult waiting = explore(askers(1), forgetful, {});
    EXPECT_EQ(waiting.ending, Ending::Complete);
    EXPECT_TRUE(waiting.leftTimersSet && !waiting.reachedAnEnd);
    EXPECT_EQ(explore(askers(1), forgetful, {.bounds = {.timeouts = 1}}).ending, Ending::Found);
}

TEST(Search, ASynchronousTimerWaitsForMessages) {
    // The second process enters unless it is warned off in time.
    const auto warned = [](std::size_t process, const Stimulus& stimulus, Reaction& reaction) {
        if (stimulus.kind == Stimulus::Kind::Start && process == 0) {
            reaction.effects = {Output{{.name = "enter"}}, Send{.to = 1, .kind = "warning"}};
        } else if (stimulus.kind == Stimulus::Kind::Start) {
            reaction.effects = {SetTimer{.name = "patience", .delay = 500}};
        } else if (stimulus.kind == Stimulus::Kind::Message) {
            reaction.effects = {CancelTimer{.name = "patience"}};
        } else {
            reaction.effects = {Output{{.name = "enter"}}};
        }
    };
    for (const bool isSynchronous : {false, true}) {
        Claims claims = mutexClaims();
        claims.isSynchronous = isSynchronous;
        Written protocol(claims, warned);
        EXPECT_EQ(explore({.processes = {{}, {}}}, protocol, {.bounds = {.timeouts = 1}}).ending,
                  isSynchronous ? Ending::Complete : Ending::Found);
    }
}

TEST(Search, AnEndlessSearchSaysWhyItStopped) {
    Written counting(mutexClaims(), [](std::size_t /*process*/, const Stimulus& stimulus, Reaction& reaction) {
        const int count = stimulus.body.empty() ? 0 : std::stoi(stimulus.body);
        reaction.effects = {Send{.kind = "count", .body = std::to_string(count + 1)}};
    });
    const Scenario alone{.processes = {{}}};
    EXPECT_EQ(explore(alone, counting, {.bytes = 1'000'000}).ending, Ending::OutOfMemory);
    EXPECT_EQ(explore(alone, counting, {.time = std::chrono::milliseconds(1)}).ending, Ending::OutOfTime);
    const SearchResult cancelled =
        explore(alone, counting, {.progress = [](const Effort& effort) { return effort.states < 10; }});
    EXPECT_EQ(cancelled.ending, Ending::Cancelled);
    EXPECT_FALSE(cancelled.isExhaustive);
}

TEST(Search, OnlyAnErrorThatCanHappenPassesThrough) {
    // The second message follows the answer to the first, though the reduction tries them in both orders.
    const auto strict = [](std::size_t process, const Stimulus& stimulus, Reaction& reaction) {
        if (stimulus.kind == Stimulus::Kind::Start && process == 0) {
            reaction.effects = {Send{.to = 1, .kind = "first"}, Send{.to = 0, .kind = "idle"}};
        } else if (stimulus.name == "answer") {
            reaction.effects = {Send{.to = 1, .kind = "second"}};
        } else if (stimulus.name == "first") {
            reaction = {.memory = {.state = "asked"}, .effects = {Send{.to = 0, .kind = "answer"}}};
        } else if (stimulus.name == "second" && std::exchange(reaction.memory.state, "") != "asked") {
            throw std::runtime_error("out of turn");
        }
    };
    Written protocol(mutexClaims(), strict);
    EXPECT_EQ(explore({.processes = {{}, {}}}, protocol, {}).ending, Ending::Complete);
    EXPECT_THROW(explore({.processes = {{}, {}}}, protocol, {.bounds = {.duplicates = 1}}), std::runtime_error);
}

} // namespace
} // namespace lightcone::testing::searching
