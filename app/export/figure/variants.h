#pragma once

#include "analysis/practice/section.h"
#include "export/figure/worksheets.h"

namespace lightcone {

/// What one student is given.
struct Variant {
    std::uint64_t seed = 0; ///< An order with this seed has it first. Students must not see it.
    std::vector<Section> sections;
};

/// The order's variants, for paper and for quizzes alike. No part of a section is empty. They are made together
/// because a seed is skipped if it repeats an earlier variant.
Fallible<std::vector<Variant>> variantsOf(const WorksheetOrder& order);
/// The figure fits on a sheet, and has a question of that kind.
bool canBeSetOn(const Execution& figure, const ExerciseKind& kind);
/// On a figure, only those that can be set on it, and that give away none before them nor are given away by one.
std::vector<OrderedKind> allKindsFor(const std::optional<Execution>& figure);

} // namespace lightcone
