#pragma once

#include "export/job.h"

namespace lightcone {

/// A page holds a verdict for every pair of events, so its cost grows with the square of their number.
inline constexpr std::size_t mostPageEvents = 1000;
inline constexpr std::size_t mostPageProcesses = 64;
inline constexpr std::size_t mostPageSteps = 2000;

/// Addresses of other pages of a site. An empty one makes no link.
struct PageLinks {
    QString index;
    QString next;
};

/// Fails if the trace is past a page's limits.
Fallible<void> checkFitsPage(const Analysis& analysis);
/// One file in every language, which opens in the current one. Throws `FaultError`.
QByteArray pageOf(const ExportJob& job, const PageLinks& links);

Exported<QByteArray> writePage(const ExportJob& job);
/// The whole diagram as the page draws it, or why there can be no page.
Fallible<Exported<std::vector<Figure>>> previewOfPage(const ExportJob& job);

} // namespace lightcone
