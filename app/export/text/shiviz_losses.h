#pragma once

#include "base/fault.h"

/// What a ShiViz log cannot hold.
namespace lightcone::faults {

struct Renumbered {
    static QString words() {
        return Tr::tr("ShiViz needs counters that rise by 1, so repeats and very large gaps are renumbered.");
    }
};

} // namespace lightcone::faults
