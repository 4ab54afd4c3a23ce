#pragma once

#include "base/fault.h"

namespace lightcone::faults {

struct RepeatedLines {
    Number records;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("Records that repeat an earlier one, clock and all, are left out: %1, from this line on."),
                    records);
    }
};

struct CorrectionUnmet {
    static QString words() {
        return Tr::tr("No reading has the host and the clock that were chosen on this line. A clock is a list of whole "
                      "numbers, a map from hosts to them, or one such number.");
    }
};

} // namespace lightcone::faults
