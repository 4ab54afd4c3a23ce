#pragma once

#include "import/log/log_builder.h"

namespace lightcone {

/// How badly some records break the rules of vector clocks: each host counts 1, 2, 3, no entry ever falls, and a
/// record knows all that the records it cites do. A misreading breaks them everywhere, and the right one seldom.
struct Misfit {
    std::size_t breaches = 0;    ///< Weighted by how unlike a real log each is.
    std::size_t absentHosts = 0; ///< Cited, but with no record; usual in one process's file.
    std::size_t hosts = 0;       ///< Those with records.
};

/// Of records as they were read, before `arrangeHosts`. Meant for a sample: it holds every clock in full.
Misfit misfitOf(const LogDraft& draft);

} // namespace lightcone
