#pragma once

#include "base/fault.h"

#include <lightcone/query/query.h>

namespace lightcone::faults {

struct BadQuery {
    QueryError::Kind kind;
    QString part;
    [[nodiscard]] QString words() const;
};

struct NoSuchField {
    QString field;
    [[nodiscard]] QString words() const { return fill(Tr::tr("No event has the field “%1”."), field); }
};

struct NoMatchHasField {
    QString field;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("None of the matching events has the field “%1”, so no two can share it."), field);
    }
};

} // namespace lightcone::faults
