#pragma once

#include "export/job.h"

namespace lightcone {

/// A PowerPoint presentation, by ECMA-376. Throws `FaultError`.
Exported<QByteArray> writePptx(const ExportJob& job);

} // namespace lightcone
