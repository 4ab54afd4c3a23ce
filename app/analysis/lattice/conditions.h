#pragma once

#include "analysis/lattice/process_variables.h"
#include "analysis/query/matches.h"

#include <lightcone/lattice/condition.h>

namespace lightcone {

struct TypedCondition {
    lattice::Condition condition;
    std::vector<QueryFault> warnings;
};

std::expected<TypedCondition, QueryFault> conditionOf(const QString& typed, const VariablesPtr& variables);

/// One that can be asked of these variables, to show how conditions are written.
QString sampleCondition(const lattice::Variables& variables);

} // namespace lightcone
