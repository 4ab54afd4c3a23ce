#pragma once

#include "import/log/layouts/layouts.h"
#include "import/log/printouts/inquiry.h"

namespace lightcone::printouts {

/// The wording under which the clocks of these files, taken together, obey their rules best. Nothing if they are no
/// printout, or if no wording agrees with the correction.
std::optional<Choice> choosePrintout(std::vector<FileSample> samples, const std::optional<Correction>& correction = {});

/// One scanner reads each file of a run in turn, and so keeps what it learns about the hosts from one to the next.
LogLayout printoutLayout(Wording wording);

} // namespace lightcone::printouts
