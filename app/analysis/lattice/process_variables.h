#pragma once

#include "analysis/analysis.h"

#include <lightcone/causality/cut.h>
#include <lightcone/lattice/variables.h>

namespace lightcone {

using VariablesPtr = std::shared_ptr<const lattice::Variables>;

/// All that a condition can ask of each process: the fields of its labels and records, its replica's value, its
/// protocol's state, and how far it has come. Labels are in the current language.
VariablesPtr variablesOf(const Analysis& analysis);

/// A line for each process, such as "A: x = 1, y = 2", with what it holds at the cut.
QStringList holdingsAt(const Analysis& analysis, const lattice::Variables& variables, const Cut& cut);

} // namespace lightcone
