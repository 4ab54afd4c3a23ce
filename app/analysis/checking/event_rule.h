#pragma once

#include "analysis/analysis.h"
#include "base/tr.h"

#include <lightcone/check/finding.h>
#include <lightcone/query/fields.h>

#include <stop_token>

namespace lightcone {

namespace faults {

struct IdleRule {
    QString query;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("No event matches “%1”, so the rule checks nothing."), query);
    }
};

} // namespace faults

/// A query as it was typed, and what it matches.
struct Chosen {
    QString query;
    EventSet events;
};

/// What a user asks of a run: every subject has a cause in its past, or with no causes, no two subjects race.
struct EventRule {
    Chosen subjects;
    std::optional<Chosen> causes;
    QString same; ///< The field that two events must share to count as a pair, if any.
};

/// A rule, and where a run breaks it.
struct Ruling {
    EventRule rule;
    Keys keys;
    std::vector<check::Finding> findings;
};

/// Throws `FaultError` if no event of the rule has its field.
Ruling rulingOn(const Analysis& analysis, EventRule rule, const std::stop_token& stop = {});

} // namespace lightcone
