#include <lightcone/protocol/search/pruning.h>

#include <algorithm>
#include <utility>

namespace lightcone::protocol::search {
namespace {

/// Some timer fires while a message is in flight.
bool isHasty(const Run& run) {
    std::vector<std::size_t> firedBefore{0};
    for (const Step& step : run.steps) {
        firedBefore.push_back(firedBefore.back() + (step.timer ? 1 : 0));
    }
    return std::ranges::any_of(run.packets, [&](const Packet& packet) {
        const std::size_t arrived = packet.receivers.empty() ? packet.sender + 1 : packet.receivers.back();
        return firedBefore[packet.isUnderway ? run.steps.size() : arrived] > firedBefore[packet.sender + 1];
    });
}

class Pruner {
public:
    Pruner(Counterexample& example, Protocol& protocol, const Bounds& bounds, Allowance& allowance)
        : example_(&example), protocol_(&protocol), timeouts_(bounds.timeouts), allowance_(&allowance),
          steps_(simulate(example.scenario, protocol).steps.size()) {}

    void run() {
        for (Scenario before; before != example_->scenario;) {
            before = example_->scenario;
            for (std::size_t line = before.inputs.size(); line > 0; --line) {
                tryEdit(0, [&](Scenario& scenario) {
                    scenario.inputs.erase(scenario.inputs.begin() + static_cast<std::ptrdiff_t>(line - 1));
                });
            }
            for (const auto& packet : before.packets) {
                tryEdit(stepsForALine, [&](Scenario& scenario) { scenario.packets.erase(packet.first); });
            }
            for (const auto& timer : before.timers) {
                tryEdit(stepsForALine, [&](Scenario& scenario) { scenario.timers.erase(timer.first); });
            }
        }
        // A run that would soon end by itself may as well be seen to. One that never does is dear to try.
        Scenario longer = example_->scenario;
        longer.until = (2 * longer.until.value_or(0)) + 5'000;
        if (simulate(longer, *protocol_).ending == Run::Ending::ByItself) {
            tryEdit(steps_, [](Scenario& edited) { edited.until.reset(); });
        }
    }

private:
    /// Fewer lines are worth a few more arrows.
    static constexpr std::size_t stepsForALine = 4;

    template <class Edit>
    void tryEdit(std::size_t moreSteps, Edit edit) {
        Scenario edited = example_->scenario;
        edit(edited);
        const Run run = simulate(edited, *protocol_);
        std::optional<Breach> breach = breachIn(run, example_->property);
        const auto fired = std::ranges::count_if(run.steps, [](const Step& step) { return step.timer.has_value(); });
        if (breach && run.steps.size() <= steps_ + moreSteps && std::cmp_less_equal(fired, timeouts_) &&
            !(protocol_->claims().isSynchronous && isHasty(run))) {
            example_->scenario = std::move(edited);
            example_->breach = std::move(*breach);
            steps_ = run.steps.size();
        }
        allowance_->spend(60 * run.steps.size());
    }

    Counterexample* example_;
    Protocol* protocol_;
    std::size_t timeouts_;
    Allowance* allowance_;
    std::size_t steps_;
};

} // namespace

void prune(Counterexample& example, Protocol& protocol, const Bounds& bounds, Allowance& allowance) {
    Pruner(example, protocol, bounds, allowance).run();
}

std::optional<Breach> breachIn(const Run& run, std::string_view property) {
    const auto verdict =
        std::ranges::find(run.verdicts, property, [](const PropertyVerdict& judged) { return judged.property->name; });
    return verdict != run.verdicts.end() ? verdict->breach : std::nullopt;
}

} // namespace lightcone::protocol::search
