#pragma once

#include "base/fault.h"

/// Why something cannot be worked out for a trace.
namespace lightcone::faults {

struct NoData {
    static QString words() { return Tr::tr("The trace has no data to replay. Give it a “data” line, or use --data."); }
};

struct ReplayTooLarge {
    QString type;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The trace has too many operations and messages to replay as “%1”."), type);
    }
};

struct UnsuitedClock {
    QString key;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” cannot be shown: the trace is too large for it, or lacks what it needs."), key);
    }
};

} // namespace lightcone::faults
