#include "base/fault.h"

#include "base/strings.h"

namespace lightcone {

QString Cause::sentence() const {
    return say_ != nullptr ? printable(say_(facts_.get())) : QString();
}

} // namespace lightcone
