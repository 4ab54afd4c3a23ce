#pragma once

#include "import/log/printouts/evidence.h"

namespace lightcone::printouts {

/// The best reading of some evidence.
struct Choice {
    Wording wording;
    int points = 0;
    std::size_t passages = 0; ///< That were looked at, with the repeats of those that have no stamp.
    std::size_t records = 0;
    std::size_t sound = 0; ///< As a `Fit`'s.
    ReadingShown shown;
    std::optional<RecordText> disputed; ///< The first record that another reading, just as good, reads otherwise.
};

/// Tries each place for the host with each for the clock, and then exceptions for kinds of sentence. Nothing if even
/// the best does not look like a log; but with a correction, the best that agrees with it.
std::optional<Choice> inquire(const Evidence& evidence);

} // namespace lightcone::printouts
