#pragma once

#include "analysis/analysis.h"
#include "base/fault.h"

#include <lightcone/lattice/census.h>
#include <lightcone/lattice/detection.h>

namespace lightcone {

/// With `isWhole`, every digit. Else a long one is cut to its first three and a power of ten.
QString spellNatural(const lattice::Natural& number, bool isWhole);
/// A line for each count that is known.
QStringList censusLines(const lattice::Census& census, bool isWhole);

struct DetectionWords {
    QString possibly; ///< Such as "Possibly: yes".
    QString definitely;
    QString reason;
};

DetectionWords describe(const Analysis& analysis, const lattice::Detection& detection);

namespace faults {

/// Why a count is unknown, under the usual limits.
struct PastLatticeLimit {
    lattice::Census census;
    [[nodiscard]] QString words() const;
};

} // namespace faults
} // namespace lightcone
