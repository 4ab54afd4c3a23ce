#pragma once

#include "base/fault.h"

/// Why a PlantUML diagram cannot be read, and what is left out of one that can.
namespace lightcone::faults {

struct BadPlantUml {
    QString statement;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” is not a statement of a sequence diagram. A message is written A -> B : text."),
                    statement);
    }
};

struct OtherPlantUml {
    QString statement;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” belongs to another kind of PlantUML diagram. Only sequence diagrams can be opened."),
                    statement);
    }
};

struct NeverClosed {
    QString opening;
    QString closing;
    [[nodiscard]] QString words() const { return fill(Tr::tr("This “%1” has no “%2”."), opening, closing); }
};

struct NeverOpened {
    QString keyword;
    [[nodiscard]] QString words() const { return fill(Tr::tr("This “%1” belongs to no open block."), keyword); }
};

struct NothingToReturn {
    static QString words() { return Tr::tr("There is no message above for this “return” to answer."); }
};

struct BlocksTooDeep {
    Number limit;
    [[nodiscard]] QString words() const { return fill(Tr::tr("Blocks and macros nest at most %1 deep."), limit); }
};

struct MacrosTooLong {
    Number limit;
    [[nodiscard]] QString words() const { return fill(Tr::tr("Macros may add at most %1 characters."), limit); }
};

struct NotIncluded {
    QString file;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” is not included: no other file or address is ever read."), file);
    }
};

struct UnknownMacro {
    QString name;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” is left out. It may be a macro from a file that is not included."), name);
    }
};

struct NotComputed {
    QString expression;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” is not computed, and stays as it is written."), expression);
    }
};

struct AssumedTrue {
    QString condition;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The condition “%1” is not computed, and is taken as true."), condition);
    }
};

} // namespace lightcone::faults
