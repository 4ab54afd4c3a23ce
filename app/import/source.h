#pragma once

#include "base/fault.h"
#include "import/record_parts.h"

#include <functional>
#include <optional>

namespace lightcone {

/// What to open.
struct Source {
    QStringList paths;              ///< Several, or a folder, are the logs of one run. "-" is standard input.
    std::optional<QByteArray> text; ///< Stands in for the contents of the only path.
    QString pattern;                ///< The layout of a log.
    int run = 0;          ///< Which of a log's executions or a page's diagrams, from 1; 0 if none was asked for.
    std::string dataType; ///< Stands in for a trace's own.
    std::optional<Correction> correction; ///< Of how a log is read.
    bool splitsRestarts = false;          ///< Where a log's counters start again, another execution begins.
};

/// Hears how much has been read, from 0 to 1 or below 0 if that is unknown. Returns false to cancel.
using Progress = std::function<bool(double fraction)>;

/// The source's paths, with each folder replaced by its files, and each file once however many names it has.
QStringList filesOf(const Source& source);

} // namespace lightcone
