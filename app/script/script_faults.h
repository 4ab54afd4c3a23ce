#pragma once

#include "base/fault.h"

/// What a script can do wrong.
namespace lightcone::faults {

struct LuaError {
    QString message;
    [[nodiscard]] QString words() const { return fill(Tr::tr("The script failed: %1"), message); }
};

struct LuaSyntax {
    QString message;
    [[nodiscard]] QString words() const { return fill(Tr::tr("This is not valid Lua: %1"), message); }
};

struct ScriptTooSlow {
    static QString words() {
        return Tr::tr("The script does too much work in one step. Look for a loop or a search that does not end.");
    }
};

struct ScriptTooDeep {
    static QString words() { return Tr::tr("Calls are nested too deeply. Look for a recursion that does not end."); }
};

struct ScriptTooHungry {
    Number total;
    Number string;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The script takes too much memory: it may use %1 MiB in one step, and %2 MiB for a string."),
                    total, string);
    }
};

struct TooManyEffects {
    Number most;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("One step may make at most %1 messages, outputs and timers."), most);
    }
};

struct NotForScripts {
    QString feature;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A script may not use “%1”, because every run must be the same."), feature);
    }
};

struct RememberedOutside {
    QString name;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A handler changes “%1”, but may remember things only in state and disk. Keep it there, or "
                           "make it local to the handler."),
                    name);
    }
};

struct RememberedEarly {
    static QString words() { return Tr::tr("Both state and disk are empty at first. Fill them in start()."); }
};

struct NotPlainData {
    QString path;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” is not plain data: numbers, strings, booleans, and tables of these with no metatable "
                           "and no table as a key."),
                    path);
    }
};

struct HoldsItself {
    QString path;
    [[nodiscard]] QString words() const { return fill(Tr::tr("“%1” is a table that holds itself."), path); }
};

struct DataTooLarge {
    QString name;
    Number kibibytes;
    Number depth;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” may hold at most %2 KiB, in tables at most %3 deep. A table counts each time it "
                           "appears."),
                    name, kibibytes, depth);
    }
};

struct WrongSetting {
    QString name;
    QString example;
    [[nodiscard]] QString words() const { return fill(Tr::tr("Set “%1” as in: %1 = %2"), name, example); }
};

struct UnknownProblem {
    QString given;
    QString problems;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A script must set “problem”, which is %1 here, to one of: %2."), given, problems);
    }
};

struct UnknownPromise {
    QString name;
    QString problem;
    QString properties;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” is no property of the problem “%2”, which has: %3."), name, problem, properties);
    }
};

struct NoHandler {
    QString name;
    [[nodiscard]] QString words() const { return fill(Tr::tr("The script has no function “%1”."), name); }
};

struct OutsideHandler {
    QString name;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” can be called only from start() or a handler."), name);
    }
};

struct SendToNobody {
    QString to;
    Number count;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A message is sent to %1, but the processes are the numbers 1 to %2."), to, count);
    }
};

struct NoLink {
    QString from;
    QString to;
    [[nodiscard]] QString words() const { return fill(Tr::tr("There is no link from %1 to %2."), from, to); }
};

struct BadDelay {
    Number most;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A timer’s delay is a whole number of milliseconds, from 0 to %1."), most);
    }
};

struct WrongReport {
    QString call;
    QString problem;
    QString forms;
    [[nodiscard]] QString words() const {
        return forms.isEmpty() ? fill(Tr::tr("%1 does not fit the problem “%2”."), call, problem)
                               : fill(Tr::tr("%1 does not fit the problem “%2”, which has: %3."), call, problem, forms);
    }
};

} // namespace lightcone::faults

namespace lightcone::script {

/// The sandbox finds the line.
[[noreturn]] inline void refuse(Cause cause) {
    throw FaultError({.cause = std::move(cause)});
}

} // namespace lightcone::script
