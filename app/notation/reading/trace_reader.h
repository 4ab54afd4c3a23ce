#pragma once

#include "base/fault.h"
#include "notation/manuscript.h"
#include "notation/protocol_loader.h"

namespace lightcone {

/// Reads the text of a `.lightcone` file, whose lines end in line feeds.
/// `dataType`, if given, stands in for the file's own.
Fallible<Manuscript> readTrace(const QString& text, std::string_view dataType = {},
                               const ProtocolLoader& protocols = {});

} // namespace lightcone
