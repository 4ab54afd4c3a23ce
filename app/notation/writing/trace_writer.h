#pragma once

#include "notation/manuscript.h"

namespace lightcone {

/// The text of a `.lightcone` file. If the execution was edited from a manuscript's, the manuscript's comments,
/// order and spelling are kept wherever they still apply.
QString writeTrace(const Execution& execution, const Manuscript& manuscript = {});
/// The same, with what each of its lines states.
Manuscript transcribe(const Execution& execution, const Manuscript& manuscript);

/// The bytes of a file that holds that text. Throws `FaultError` if it would be too large to open again.
QByteArray encodeTrace(const QString& text);

} // namespace lightcone
