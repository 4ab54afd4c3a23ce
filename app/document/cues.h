#pragma once

#include "document/what_if.h"

namespace lightcone {

/// What the room is told.
Narration narrationFor(const WhatIf& whatIf);

/// What the lecturer alone is told.
struct Cues {
    Narration now;
    Narration answer; ///< To what the room is being asked, or is to predict. Otherwise empty.
    Narration next;   ///< The step after this one, or after the answer.
};

Cues cuesFor(const WhatIf& whatIf);

} // namespace lightcone
