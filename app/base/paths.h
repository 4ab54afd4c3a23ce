#pragma once

#include "base/fault.h"

namespace lightcone {

/// The file that the system opens for that path: absolute, with every link followed, also one to a file not yet made.
/// Qt's own clean-up drops `link/..` unread, and so can name another file.
QString resolvedPath(const QString& path);
/// With only its folder resolved, so that it keeps the name and the ending that it was given.
QString anchoredPath(const QString& path);
/// A pipe, a terminal or the like, which can be written to but not replaced.
bool isStream(const QString& path);

/// Without the paths that name the same file as an earlier one.
QStringList distinctFiles(const QStringList& paths);
/// Fails if an output is the same file as an input or as another output, by whatever links.
Fallible<void> checkOutputs(const QStringList& outputs, const QStringList& inputs);

} // namespace lightcone
