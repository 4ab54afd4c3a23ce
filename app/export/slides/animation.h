#pragma once

#include "export/job.h"

namespace lightcone {

/// The walkthrough in motion, as a GIF that loops. Under `hasEveryStep` it has the narration, and waits for it to be
/// read. Throws `FaultError`.
Exported<QByteArray> writeGif(const ExportJob& job);
/// The pictures at which it comes to rest.
Fallible<Exported<std::vector<Figure>>> previewAnimation(const ExportJob& job);

} // namespace lightcone
