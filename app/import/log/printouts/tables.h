#pragma once

#include "import/log/printouts/framing.h"

namespace lightcone::printouts {

/// The ways to take the text as a table of separated values: as it is, and with each likely run of columns as a clock.
std::vector<TableFraming> tablesOf(std::string_view sample);

/// Leaves out header rows.
void splitRows(LineReader& lines, const TableFraming& table, const TakePassage& take);

} // namespace lightcone::printouts
