#pragma once

#include "document/arranger.h"
#include "document/origin.h"
#include "document/version.h"

namespace lightcone {

/// A source, read and laid out.
struct Loaded {
    Reading reading;
    Origin origin;
    LayoutPtr layout;
    /// Set for a trace file with an error. The reading is then empty.
    std::optional<FaultyText> faultyText;
    ScriptPtr script; ///< The one that such a file names, if that could be found.
};

/// The slow part of opening or reloading, which any thread may do. Running out of memory is a fault like any other.
Fallible<Loaded> loadSource(const Source& source, const Arranger& arranger, const Progress& progress);

} // namespace lightcone
