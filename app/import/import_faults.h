#pragma once

#include "base/fault.h"

/// What any reader may have to say.
namespace lightcone::faults {

struct Cancelled {
    static QString words() { return Tr::tr("Opening was cancelled."); }
};

struct NoSuchRun {
    Number run;
    Number runs;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("There is no execution %1: the log holds %2."), run, runs);
    }
};

struct MoreWarnings {
    Number count;
    [[nodiscard]] QString words() const { return fill(Tr::tr("Further warnings, not listed: %1."), count); }
};

} // namespace lightcone::faults
