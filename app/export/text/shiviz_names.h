#pragma once

#include "analysis/analysis.h"
#include "export/transcript.h"

namespace lightcone {

/// A name of the trace's, and what it is called in a log for ShiViz.
struct ShiVizName {
    std::string own;
    std::string written;
};

/// One for each lane. Warns of those that had to change.
std::vector<ShiVizName> shiVizHosts(const Analysis& analysis, Transcript& out);
/// The trace's fields, as groups of a header. Warns of those that had to change or go.
std::vector<ShiVizName> shiVizFields(const Analysis& analysis, Transcript& out);

} // namespace lightcone
