#pragma once

#include "analysis/analysis.h"
#include "base/fault.h"

#include <lightcone/query/fields.h>

#include <functional>

namespace lightcone {

/// What is wrong with a query. The fault's place is on line 1, and `length` counts characters from there.
struct QueryFault {
    Fault fault;
    qsizetype length = 0;
};

struct Matches {
    EventSet events;
    std::vector<QueryFault> warnings; ///< Fields that no event has.
};

/// Asked now and then, from any thread. Once it says no, the work ends early and its result means nothing.
using StillWanted = std::function<bool()>;

/// Why the query cannot be read, whatever the events.
std::optional<QueryFault> misreadingOf(const QString& query);

/// The events that a typed query matches, with labels in the current language.
std::expected<Matches, QueryFault> matchesOf(const Analysis& analysis, const QString& query,
                                             const StillWanted& isWanted = {});

/// For the events to pair up by a field; if its name is empty, any two are a pair. Fails if the events are some and
/// none has the field, since then no pair could ever be found.
Fallible<Keys> keysOf(const Analysis& analysis, const EventSet& events, const QString& field);

} // namespace lightcone
