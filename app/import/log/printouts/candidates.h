#pragma once

#include "import/log/printouts/evidence.h"

namespace lightcone::printouts {

/// What a locator finds in one line of the evidence.
struct Pick {
    static constexpr std::uint32_t none = UINT32_MAX;

    std::uint32_t index = none; ///< Of the word or the stamp.
    std::uint32_t host = none;  ///< Among the candidates' ids.
    int hint = 0;               ///< What the words around it say for it, or against.

    auto operator<=>(const Pick&) const = default;
};

/// A place for the host or the clock, with what it finds in each line.
struct Candidate {
    Placement placement;
    std::vector<Pick> picks;
};

/// A word that only some of the lines have, and so may tell one kind of sentence from the others.
struct SentenceKind {
    std::string cue;
    std::vector<bool> holds;
};

/// All the places that differ on the evidence, the likeliest first.
struct Candidates {
    std::vector<Candidate> hosts;
    std::vector<Candidate> clocks;
    std::vector<SentenceKind> kinds;
    std::vector<std::string> ids;
};

Candidates candidatesOf(const Evidence& evidence);

} // namespace lightcone::printouts
