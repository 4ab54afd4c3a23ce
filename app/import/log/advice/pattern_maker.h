#pragma once

#include "import/record_parts.h"

#include <span>

namespace lightcone {

/// A pattern that finds the hosts and clocks where those records have them. Of several, it is the one that matches
/// the sample most often. If no record has both, it is a guess for the user to amend. Empty if there
/// is no record.
QString patternFor(std::span<const RecordParts> records, std::string_view sample);
/// For a log that was read. The sample is empty if its file cannot be read again.
QString patternFor(const ReadingShown& shown, std::string_view sample);

} // namespace lightcone
