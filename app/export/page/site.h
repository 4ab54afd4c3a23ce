#pragma once

#include "export/job.h"

namespace lightcone {

struct SitePage {
    QString stem;             ///< Its file's name without the ending.
    Phrase chapter = nullptr; ///< Null if the site has none.
    ExportJob job;
};

/// Writes each page and an `index.html` into the folder, which is made if need be. There must be a page.
/// Nothing is written if a trace is past a page's limits, or two pages would share a file.
Fallible<void> writeSite(std::span<const SitePage> pages, const QString& folder);

} // namespace lightcone
