#pragma once

#include "base/fault.h"

/// Why a Mermaid diagram cannot be read.
namespace lightcone::faults {

struct BadMermaid {
    QString statement;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” is not a statement of a sequence diagram. A message is written A->>B: text."),
                    statement);
    }
};

} // namespace lightcone::faults
