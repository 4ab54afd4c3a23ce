#pragma once

#include "analysis/analysis.h"

/// References follow an edit, but prose cannot. A remark is marked when the facts that its prose may rest on change,
/// and the mark goes if they change back.
namespace lightcone {

/// After an edit that kept the ids and the remarks.
Execution withOutdatedMarked(const Analysis& before, Execution after);
/// After the text was read again. `listed` is what that text said before, with the ids of `before`: a mark that the
/// text did not show has not been cleared by being absent.
Execution withOutdatedMarked(const Analysis& before, const Trace& listed, Execution after);

} // namespace lightcone
