#pragma once

#include "import/log/layouts/pattern_layout.h"

namespace lightcone {

/// ShiViz's two lines above a log: the pattern of a record, and that of the lines between executions.
struct LogHeader {
    LogPattern pattern;
    qsizetype line = 0; ///< 0 if there is none.
    qsizetype lastLine = 0;
    bool hasOneRun = false; ///< Its second line is blank.
    std::string_view body;

    /// It says no more than the scanner finds by itself, many times faster and with more forgiveness.
    [[nodiscard]] bool isUsual() const;
};

LogHeader headerOf(std::string_view sample);

} // namespace lightcone
