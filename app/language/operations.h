#pragma once

#include <lightcone/trace/operation.h>

#include <QString>

namespace lightcone {

/// What the operation does, in a few words, or else its name.
QString purposeOf(const Signature& signature);
QString titleOf(const Parameter& parameter);

} // namespace lightcone
