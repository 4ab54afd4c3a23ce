#pragma once

#include "analysis/analysis.h"

#include <lightcone/clocks/vector_stamps.h>

namespace lightcone {

/// For `Analysis::get`: how much of each lane lies in each event's past, whatever the tick rules.
struct CausalPasts {
    explicit CausalPasts(const Analysis& analysis) : stamps(VectorStamps::standard(analysis.execution())) {}

    VectorStamps stamps;
};

} // namespace lightcone
