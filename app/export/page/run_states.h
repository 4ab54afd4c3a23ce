#pragma once

#include "analysis/analysis.h"
#include "export/page/value_pool.h"

namespace lightcone {

/// For each number of played events from 0, a scenario's properties, memories and logs. Empty for any other trace.
QJsonArray runStatesOf(const Analysis& analysis, ValuePool& pool);

} // namespace lightcone
