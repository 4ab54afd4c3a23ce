#pragma once

#include "base/fault.h"

#include <lightcone/trace/problem.h>
#include <lightcone/trace/trace.h>

/// Why a trace cannot be, however it was made.
namespace lightcone::faults {

struct NameTaken {
    QString name;
    [[nodiscard]] QString words() const { return fill(Tr::tr("The name “%1” is already in use."), name); }
};

struct EmptyName {
    static QString words() { return Tr::tr("A name cannot be empty."); }
};

struct CausalLoop {
    QString events;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A causal loop: %1. No event can happen before itself."), events);
    }
};

struct TimeRunsBackward {
    QString effect;
    Number effectTime;
    QString cause;
    Number causeTime;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("%1 at %2 ms cannot be earlier than its cause %3 at %4 ms."), effect, effectTime, cause,
                    causeTime);
    }
};

struct WrongVectorLength {
    QString process;
    Number entries;
    Number processes;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The vector of “%1” has length %2, but the number of processes is %3."), process, entries,
                    processes);
    }
};

struct TraceTooLarge {
    static QString words() {
        return fill(Tr::tr("The trace is too large. The limits are %1 processes, %2 events, and %3 for events times "
                           "processes."),
                    limits::processes, limits::events, limits::vectorEntries);
    }
};

struct UnknownOperation {
    QString name;
    QString known;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("Unknown operation “%1”. These exist: %2."), name, known);
    }
};

struct OperationNeedsData {
    QString name;
    QString types;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” needs a “data” line with one of these types: %2."), name, types);
    }
};

struct OperationNotInType {
    QString name;
    QString type;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” is not an operation of the data type “%2”."), name, type);
    }
};

struct WrongArguments {
    QString usage;
    [[nodiscard]] QString words() const { return fill(Tr::tr("Wrong number of arguments. Write %1."), usage); }
};

struct BadNumberArgument {
    QString argument;
    Number min;
    Number max;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” must be a whole number from %2 to %3."), argument, min, max);
    }
};

struct TooMuchCorrection {
    Number limit;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The jumps and slews add up to more than the limit of %1 ms."), limit);
    }
};

struct NeedsReply {
    QString event;
    [[nodiscard]] QString words() const {
        return fill(
            Tr::tr("%1 has “ntp”, so it must receive a reply: a message from a process that has heard from its own."),
            event);
    }
};

struct NeedsLastSend {
    QString event;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("%1 has “retire”, so it must send a message and be the last event of its process."), event);
    }
};

struct NeedsRead {
    QString event;
    QString context;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("%1 writes with the context “%2”, so a “read” of that name must happen before it."), event,
                    context);
    }
};

struct ContextTaken {
    QString context;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("Another “read” already names its context “%1”."), context);
    }
};

} // namespace lightcone::faults

namespace lightcone {

/// The same problem, with names in place of ids.
Cause causeOf(const Problem& problem, const Trace& trace);

} // namespace lightcone
