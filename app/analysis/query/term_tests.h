#pragma once

#include "analysis/query/event_sweep.h"

#include <lightcone/query/query.h>

namespace lightcone {

/// What a term asks of an event, with labels in that language. The analysis must outlive it.
BatchTest testOfTerm(const Analysis& analysis, const QueryTerm& term, std::string_view language);

} // namespace lightcone
