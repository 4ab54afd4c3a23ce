#pragma once

#include "base/fault.h"

/// What Mermaid cannot show.
namespace lightcone::faults {

struct Crossing {
    QString messages;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("Mermaid draws every arrow level, so it cannot show these messages crossing others: %1. The "
                           "notes keep the true stamps."),
                    messages);
    }
};

struct BeyondMermaid {
    QString parts;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("Mermaid has no place for %1. The file opens again without that."), parts);
    }
};

struct TooLongForMermaid {
    Number characters;
    Number limit;
    [[nodiscard]] QString words() const {
        return fill(
            Tr::tr("The text has %1 characters. Mermaid refuses more than %2 unless its maxTextSize is raised."),
            characters, limit);
    }
};

} // namespace lightcone::faults
