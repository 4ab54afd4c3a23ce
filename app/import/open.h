#pragma once

#include "import/reading.h"

namespace lightcone {

/// Reads the source with whichever reader is surest of it.
Fallible<Reading> openSource(const Source& source, const Progress& progress = {});

/// All of its executions, of which there is at least one, without their warnings. It reads the files once.
Fallible<std::vector<Execution>> openEveryRun(const Source& source, const Progress& progress = {});

inline Fallible<Reading> openTrace(const QString& path) {
    return openSource({.paths = {path}});
}

/// Its files are empty but for a header, or it is an empty folder: a log that has not been written to yet.
bool isYetToBegin(const Source& source);

/// Some whole lines from the start of its first file, to try readings on. Empty if that cannot be read again.
QByteArray startOf(const Source& source);

/// One source for each file that is a document by its ending, and one for all the other paths: the logs of one run.
std::vector<Source> documentsIn(const Source& source);

} // namespace lightcone
