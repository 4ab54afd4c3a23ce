#pragma once

#include "export/job.h"

#include <QJsonObject>

namespace lightcone {

/// All that a page shows in the current language, for its script to look up.
QJsonObject editionOf(const ExportJob& job);

/// Closed up as far as its labels allow, so that a phone shows several events at once.
LayoutPtr pageLayoutOf(const ExportJob& job);
/// The trace's title in the current language, or a general one.
QString pageTitleOf(const Analysis& analysis);

} // namespace lightcone
