#pragma once

#include "base/fault.h"

/// Why a scenario cannot be changed in some way.
namespace lightcone::faults {

struct RunMakesEvents {
    static QString words() {
        return Tr::tr("The protocol makes this event. To change it, change an input, a message’s way or the script.");
    }
};

struct ProtocolOwnsMessages {
    static QString words() {
        return Tr::tr("The protocol sends the messages and says what they are. You can delay, lose or duplicate one.");
    }
};

struct NoDataInScenario {
    static QString words() { return Tr::tr("A scenario has inputs, but no operations and no data type."); }
};

struct InputNeverHappens {
    static QString words() {
        return Tr::tr("That input would never happen: the process is down or still waiting, or the run has ended.");
    }
};

struct RestartNeedsCrash {
    static QString words() { return Tr::tr("Only a process that is down can restart, before the run ends."); }
};

struct LostInPartition {
    static QString words() { return Tr::tr("A partition loses this message. Change or remove the partition."); }
};

struct WrongAddressee {
    QString process;
    [[nodiscard]] QString words() const { return fill(Tr::tr("This message can only reach %1."), process); }
};

struct PartitionPartsNothing {
    static QString words() { return Tr::tr("A partition needs a process on each side, and must last a while."); }
};

} // namespace lightcone::faults
