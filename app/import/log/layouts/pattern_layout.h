#pragma once

#include "import/log/layouts/layouts.h"

namespace lightcone {

/// Regular expressions as ShiViz takes them.
struct LogPattern {
    QString record;
    QString delimiter;       ///< Empty if the pattern has none of its own.
    bool isAnchored = false; ///< A record covers whole lines, as in a header.
};

/// Where in the sample the first record's clock stands, if one that can be read starts in its first `lines`.
/// Throws `FaultError` if the pattern is not valid, or too slow.
std::optional<qsizetype> firstClockOf(const LogPattern& pattern, std::string_view sample,
                                      qsizetype lines = std::numeric_limits<qsizetype>::max());
LogLayout patternLayout(const LogPattern& pattern);

} // namespace lightcone
