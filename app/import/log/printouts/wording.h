#pragma once

#include "import/log/printouts/framing.h"
#include "import/log/printouts/labels.h"
#include "import/log/printouts/locator.h"

#include <map>

namespace lightcone::printouts {

/// How a program words its records: all that is needed to read its printout in one pass.
struct Wording {
    Framing framing;
    StampNotation notation;
    Placement host;
    Placement clock;
    LabelRule label;

    /// Which entry is whose, by `Locator::idOf`, for the hosts of the sample: a place in a list, or a map's key.
    std::map<std::string, std::size_t, std::less<>> places;
    std::map<std::string, std::string, std::less<>> keys;
    /// The number of the host of entry 0, if the hosts are numbered in the order of the entries.
    std::optional<Count> firstNumber;
    /// The sentences that report a clock and no event, by `phrasingOf`.
    std::set<std::size_t> reports;
};

} // namespace lightcone::printouts
