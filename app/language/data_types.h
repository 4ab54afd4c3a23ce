#pragma once

#include <lightcone/replay/replica.h>

#include <QString>

namespace lightcone {

/// The name of one of `dataTypes()` for people; the empty one is "None". One with no title goes by its key.
QString titleOfDataType(std::string_view type);
QString titleOf(Part::Kind kind);

} // namespace lightcone
