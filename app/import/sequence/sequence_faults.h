#pragma once

#include "base/fault.h"

/// Why a sequence diagram cannot be read, and what is simplified in one that can.
namespace lightcone::faults {

struct NoDiagram {
    static QString words() {
        return Tr::tr("There is no Mermaid or PlantUML sequence diagram with a participant here.");
    }
};

struct BranchesInOrder {
    QString keyword;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("Every branch of this “%1” is read, one after another."), keyword);
    }
};

struct LoopOnce {
    QString keyword;
    [[nodiscard]] QString words() const { return fill(Tr::tr("This “%1” is read as happening once."), keyword); }
};

struct SharedNote {
    static QString words() { return Tr::tr("A note over several participants is no event, so it becomes narration."); }
};

struct LooseNote {
    static QString words() { return Tr::tr("This note is on no one participant, so it becomes narration."); }
};

struct FromOutside {
    static QString words() { return Tr::tr("This message has no sender in the diagram, so it becomes a local event."); }
};

struct ToOutside {
    static QString words() { return Tr::tr("This message leaves the diagram, so nobody receives it."); }
};

struct TwoHeads {
    static QString words() { return Tr::tr("This two-headed arrow is read as one message, from left to right."); }
};

struct OpenBlock {
    QString keyword;
    [[nodiscard]] QString words() const { return fill(Tr::tr("This “%1” has no “end”."), keyword); }
};

struct StaleMark {
    QString name;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The comment about “%1” no longer fits this line, which is read as it is drawn."), name);
    }
};

struct NoArrival {
    QString event;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("This message is marked to arrive at “%1”, which its receiver lacks, so it arrives last."),
                    event);
    }
};

struct OtherDiagrams {
    Number diagrams;
    Number shown;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The file holds %1 sequence diagrams; this is number %2."), diagrams, shown);
    }
};

} // namespace lightcone::faults
