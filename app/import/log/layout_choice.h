#pragma once

#include "import/log/layouts/layouts.h"

namespace lightcone {

struct LayoutChoice {
    LogLayout layout; ///< Empty if none finds a record.
    /// The first line of the sample that another layout, which fits just as well, reads otherwise; or 0.
    qsizetype disputedLine = 0;
    std::size_t records = 0;
    std::size_t sound = 0;     ///< About how many of the sample's records obey the clock rules.
    bool isConvincing = false; ///< So many do that no other kind of reading need be tried.
    ReadingShown shown;        ///< Its lines count from the start of the text, and it names no file.
};

/// Tries every layout on the start of the text, and keeps the one under which the clocks obey their rules best and
/// the fewest lines are left over.
LayoutChoice chooseLayout(std::string_view text);

} // namespace lightcone
