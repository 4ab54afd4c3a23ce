#pragma once

#include "import/log/printouts/inquiry.h"
#include "import/log/printouts/judge.h"

namespace lightcone::printouts {

/// A reading that is being tried.
struct Theory {
    Candidate host;
    Candidate clock;
    int points = 0; ///< Its fit's, less the cost of its exceptions.
};

/// Makes the theory that won into a wording, with all else that the evidence teaches about the printout.
Choice conclude(const Evidence& evidence, const Candidates& candidates, const Theory& theory, const Fit& fit,
                std::optional<std::size_t> disputedLine);

} // namespace lightcone::printouts
