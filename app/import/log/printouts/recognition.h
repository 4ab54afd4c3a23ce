#pragma once

#include "import/log/printouts/inquiry.h"
#include "import/source.h"

#include <QIODevice>

namespace lightcone::printouts {

/// The wording of the source's files, if they are a printout: no pattern or header gives their layout, and none of
/// the layouts of logging libraries explains them nearly as well. `first` stays unread. Throws `FaultError`.
std::optional<Choice> recognisePrintout(const Source& source, const QStringList& files, QIODevice& first);

} // namespace lightcone::printouts
