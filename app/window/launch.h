#pragma once

#include "import/reading.h"
#include "language/language.h"

#include <QStringList>

namespace lightcone {

/// Gives the running QApplication its look and its language: the one given, or else the one remembered.
void prepareApplication(const Language* language);
/// Opens a window for each file, or one with the example, and runs until the last is closed.
int runWindows(const Source& source, const Language* language);

} // namespace lightcone
