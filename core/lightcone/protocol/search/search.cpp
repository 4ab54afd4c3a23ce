#include <lightcone/protocol/search/counterexample.h>
#include <lightcone/protocol/search/sweep.h>
#include <lightcone/protocol/search/walker.h>

namespace lightcone::protocol {
namespace search {
namespace {

using Method = SearchRequest::Method;

constexpr std::uint64_t sweepingTurn = 10'000;

/// Turns are measured in work. A small search is done before walks get much of it. They then get most of it for some
/// seconds, and after that, when they have had their best chance, less again.
std::uint64_t walkingTurnAfter(std::uint64_t work) {
    if (work < 1'500'000) {
        return sweepingTurn / 8;
    }
    return work < 20'000'000 ? sweepingTurn * 6 : sweepingTurn / 3;
}

std::optional<Failure> sweepAndWalk(Model& model, const State& start, const SearchRequest& request,
                                    SearchResult& result) {
    const Allowance& allowance = model.allowance();
    Sweep sweep(model, start, request.method != Method::Plain, result);
    Walker walker(model, start, result.effort);
    const bool sweeps = request.method != Method::Random;
    const bool walks = request.method == Method::Random || request.method == Method::Usual;
    std::optional<Failure> failure;
    while (!failure) {
        failure = sweeps ? sweep.advance(allowance.work() + sweepingTurn) : std::nullopt;
        if (sweep.isDone()) {
            result.isExhaustive = true;
            result.outcomes = request.listsOutcomes ? sweep.outcomes() : std::vector<Outcome>();
            break;
        }
        if (walks && !failure) {
            failure = walker.advance(allowance.work() + walkingTurnAfter(allowance.work()));
        }
    }
    return failure;
}

std::optional<Failure> findFailure(const Scenario& scenario, Reactions& reactions, const SearchRequest& request,
                                   SearchResult& result) {
    std::vector<const Property*> properties;
    properties.reserve(result.properties.size());
    for (const std::string& name : result.properties) {
        properties.push_back(reactions.protocol().claims().problem->findProperty(name));
    }
    Model model(scenario, reactions, properties, request.listsOutcomes);
    State start = model.blank(request.bounds);
    for (const Move move : model.starts()) {
        model.apply(start, move);
    }
    if (const Property* broken = model.brokenIn(start)) {
        result.effort.states = 1;
        return Failure{.property = broken, .schedule = model.starts()};
    }
    return sweepAndWalk(model, start, request, result);
}

/// Fills in all but how it ended, unless that is with a failure.
void carryOut(const Scenario& scenario, Protocol& protocol, const SearchRequest& request, SearchResult& result) {
    const Allowance::Clock::time_point deadline = Allowance::Clock::now() + request.time;
    Allowance allowance(request, result.effort);
    Reactions reactions(protocol, allowance);
    std::optional<Failure> failure = findFailure(scenario, reactions, request, result);
    if (!failure) {
        return;
    }
    result.counterexample = counterexampleOf(std::move(*failure), scenario, reactions, request.bounds);
    if (!result.counterexample) {
        throw Interruption(SearchResult::Ending::OutOfMemory);
    }
    if (request.listsOutcomes) {
        allowance.renew(deadline - Allowance::Clock::now());
        SearchResult unjudged;
        findFailure(scenario, reactions, {.bounds = request.bounds, .listsOutcomes = true, .method = Method::Reduced},
                    unjudged);
        result.outcomes = std::move(unjudged.outcomes);
        result.isExhaustive = true;
    }
}

} // namespace
} // namespace search

SearchResult explore(const Scenario& scenario, Protocol& protocol, const SearchRequest& request) {
    SearchResult result{.bounds = request.bounds};
    const std::vector<std::string>& wanted =
        request.properties.empty() ? protocol.claims().promises : request.properties;
    for (const Property& property : protocol.claims().problem->properties) {
        if (std::ranges::count(wanted, property.name) > 0) {
            result.properties.emplace_back(property.name);
        }
    }
    try {
        search::carryOut(scenario, protocol, request, result);
    } catch (const search::Interruption& interruption) {
        result.ending = interruption.ending;
    } catch (const std::bad_alloc&) {
        result.ending = SearchResult::Ending::OutOfMemory;
    }
    result.ending = result.counterexample ? SearchResult::Ending::Found : result.ending;
    return result;
}

} // namespace lightcone::protocol
