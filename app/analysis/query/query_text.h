#pragma once

#include "analysis/query/matches.h"

#include <lightcone/query/query.h>

namespace lightcone {

/// With ASCII for the signs that keyboards and word processors put in its place, character for character.
std::string plainQuery(QString query);
/// Places the cause by characters, where the part counts bytes.
QueryFault faultIn(std::string_view query, QueryPart part, Cause cause);

} // namespace lightcone
