#pragma once

#include "base/fault.h"

#include <lightcone/trace/problem.h>
#include <lightcone/trace/trace.h>

namespace lightcone {

/// The cause alone, in the current language.
inline QString sentenceOf(const Fault& fault) {
    return fault.cause.sentence();
}

/// `FILE:LINE:COLUMN: cause`, with as much of the place as is known.
QString messageOf(const Fault& fault);
/// As `messageOf`, with a word that tells it from an error.
QString warningOf(const Fault& fault);
/// Why an edit to that trace cannot be made.
QString refusalOf(const Problem& problem, const Trace& trace);

} // namespace lightcone
