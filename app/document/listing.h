#pragma once

#include "document/selection.h"
#include "notation/manuscript.h"

namespace lightcone {

/// What the line at that offset is about. A remark is about its event, and `FROM -> TO` about the end nearer to it.
Focus subjectAt(const Manuscript& manuscript, qsizetype offset);

/// Null if no line does. A message with no line of its own is stated by its send.
const Manuscript::Line* lineStating(const Manuscript& manuscript, const Focus& focus);

} // namespace lightcone
