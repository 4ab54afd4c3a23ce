#pragma once

#include "base/fault.h"

/// What a sequence diagram cannot show.
namespace lightcone::faults {

struct Crossing {
    QString messages;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("Mermaid draws every arrow level, so it cannot show these messages crossing others: %1. The "
                           "notes keep the true stamps."),
                    messages);
    }
};

struct BeyondDialect {
    QString dialect;
    QString parts;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("%1 has no place for %2. The file opens again without that."), dialect, parts);
    }
};

struct TooManyCrossings {
    Number limit;
    QString messages;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("At most %1 slanted arrows can overlap, so these messages are drawn level: %2. The notes "
                           "keep the true stamps."),
                    limit, messages);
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
