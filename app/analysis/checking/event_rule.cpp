#include "analysis/checking/event_rule.h"

#include "analysis/asking/pasts.h"
#include "analysis/query/matches.h"

#include <lightcone/ask/rules.h>

namespace lightcone {

Ruling rulingOn(const Analysis& analysis, EventRule rule, const std::stop_token& stop) {
    const EventSet& subjects = rule.subjects.events;
    EventSet all = subjects;
    if (rule.causes) {
        all.add(rule.causes->events);
    }
    Keys keys = orThrow(keysOf(analysis, all, rule.same));
    const VectorStamps& pasts = analysis.get<CausalPasts>().stamps;
    std::vector<check::Finding> findings =
        rule.causes ? ask::findUnprepared(analysis.execution(), pasts, rule.causes->events, subjects, keys, stop)
                    : ask::findingsOf(ask::Races(analysis.execution(), pasts, subjects, keys, stop));
    return {.rule = std::move(rule), .keys = std::move(keys), .findings = std::move(findings)};
}

} // namespace lightcone
