#pragma once

#include <lightcone/trace/trace.h>

#include <QStringList>

namespace lightcone {

/// Sentences for a legend, on what a scenario takes away from its protocol. None for any other trace.
QStringList describeLostAssumptions(const Trace& trace);

} // namespace lightcone
