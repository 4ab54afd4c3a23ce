#pragma once

#include "base/fault.h"
#include "import/record_parts.h"

namespace lightcone {

/// What can still be made out in a text that no reading fits.
struct Survey {
    Cause lack;
    /// The first ones, with the likeliest host and clock where there is any. Lines with no clock are left out if others
    /// have one.
    std::vector<RecordParts> records;
};

Survey surveyOf(std::string_view sample, const QString& file);

} // namespace lightcone
