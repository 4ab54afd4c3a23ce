#pragma once

#include "import/log/layouts/layouts.h"

namespace lightcone {

/// Regular expressions as ShiViz takes them.
struct LogPattern {
    QString record;
    QString delimiter;       ///< Empty if the pattern has none of its own.
    bool isAnchored = false; ///< A record covers whole lines, as in a header.
};

/// A record with a readable clock starts in one of the sample's first `lines`.
/// Throws `FaultError` if the pattern is not valid, or too slow.
bool matchesSome(const LogPattern& pattern, std::string_view sample,
                 qsizetype lines = std::numeric_limits<qsizetype>::max());
LogLayout patternLayout(const LogPattern& pattern);

} // namespace lightcone
