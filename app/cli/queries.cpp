#include "cli/queries.h"

#include "analysis/query/matches.h"

namespace lightcone {

EventSet eventsMatching(const Analysis& analysis, const QString& query) {
    // The query stands where a file's name would, since a command may take several.
    const auto located = [&](Fault fault) {
        fault.file = '"' + query + '"';
        return fault;
    };
    std::expected<Matches, QueryFault> outcome = matchesOf(analysis, query);
    if (!outcome) {
        failWith(located(outcome.error().fault));
    }
    for (const QueryFault& warning : outcome->warnings) {
        printWarning(located(warning.fault));
    }
    return std::move(outcome->events);
}

Keys keysOrFail(const Analysis& analysis, const EventSet& events, const QString& field, const QString& file) {
    return orFail(attempt([&] { return orThrow(keysOf(analysis, events, field)); }, file));
}

} // namespace lightcone
