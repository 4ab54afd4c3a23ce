#include <lightcone/protocol/search/counterexample.h>
#include <lightcone/protocol/search/pruning.h>
#include <lightcone/protocol/search/shortening.h>
#include <lightcone/protocol/search/timing.h>

namespace lightcone::protocol::search {
namespace {

/// Work that only improves a result, and so may be cut short.
template <class Work>
void polish(Allowance& allowance, Work work) {
    allowance.renew(std::chrono::seconds(3));
    try {
        work();
    } catch (const Interruption& interruption) {
        if (interruption.ending == SearchResult::Ending::Cancelled) {
            throw;
        }
    }
    allowance.renew(std::chrono::seconds(3));
}

} // namespace

std::optional<Counterexample> counterexampleOf(Failure failure, const Scenario& scenario, Reactions& reactions,
                                               const Bounds& bounds) {
    Protocol& protocol = reactions.protocol();
    Model model(scenario, reactions, {failure.property}, false);
    polish(model.allowance(), [&] { shorten(model, bounds, failure.schedule); });
    Counterexample example{.property = std::string(failure.property->name),
                           .scenario = scenarioOf(ledgerOf(model, bounds, failure.schedule), scenario)};
    std::optional<Breach> breach = breachIn(simulate(example.scenario, protocol), example.property);
    if (!breach) {
        return {};
    }
    example.breach = std::move(*breach);
    polish(model.allowance(), [&] { prune(example, protocol, bounds, model.allowance()); });
    return example;
}

} // namespace lightcone::protocol::search
