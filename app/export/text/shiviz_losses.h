#pragma once

#include "base/fault.h"

/// What a ShiViz log cannot hold.
namespace lightcone::faults {

struct MessagesUnseen {
    QString messages;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A log of clocks cannot show a message that is lost, overtaken or brings no news. These are "
                           "left out: %1."),
                    messages);
    }
};

struct IdleProcesses {
    QString processes;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A log cannot show a process with no event. These are left out: %1."), processes);
    }
};

struct NamesChanged {
    QString changes;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("ShiViz cannot take some names, so they are changed: %1."), changes);
    }
};

struct WordsFlattened {
    QString events;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A label or a field of a log is one plain line, so those of these events are changed: %1."),
                    events);
    }
};

struct FieldsLeftOut {
    QString fields;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("There are too many fields for a ShiViz header. These are left out: %1."), fields);
    }
};

struct ClocksStandardised {
    static QString words() {
        return Tr::tr("ShiViz needs standard vector clocks, so the log’s differ from those that this trace shows or "
                      "was logged with.");
    }
};

struct OnlyRecordsKept {
    static QString words() {
        return Tr::tr("A log holds no narration, operations or labels of messages, so those are left out.");
    }
};

struct Renumbered {
    static QString words() {
        return Tr::tr("ShiViz needs counters that rise by 1, so repeats and very large gaps are renumbered.");
    }
};

} // namespace lightcone::faults
