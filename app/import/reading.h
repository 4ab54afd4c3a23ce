#pragma once

#include "import/source.h"
#include "notation/manuscript.h"

namespace lightcone {

/// Something amiss or simplified in a file that opened all the same.
struct Warning {
    Fault fault;
    EventId event;
};

/// Where a trace came from, if not from a file of its own format.
struct Provenance {
    Source source; ///< Has no path unless the trace was imported.
    int runs = 1;
    std::vector<Warning> warnings;
    bool isLog = false; ///< It records what happened, so editing it would falsify it.

    [[nodiscard]] bool isImported() const { return !source.paths.isEmpty(); }
};

/// What any reader makes of a source.
struct Reading {
    Execution execution;
    ManuscriptPtr manuscript = std::make_shared<const Manuscript>(); ///< Has no lines unless the source was a trace.
    Provenance provenance;

    static Reading of(Manuscript manuscript) {
        return {.execution = manuscript.execution,
                .manuscript = std::make_shared<const Manuscript>(std::move(manuscript))};
    }
};

} // namespace lightcone
