#pragma once

#include "base/fault.h"

namespace lightcone::faults {

struct UnfitForPage {
    Number events;
    Number processes;
    Number mostEvents;
    Number mostProcesses;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A web page takes at most %3 events on %4 processes; this trace has %1 on %2. Export it as "
                           "SVG or PDF instead."),
                    events, processes, mostEvents, mostProcesses);
    }
};

} // namespace lightcone::faults
