#pragma once

#include "base/fault.h"

/// Why a scenario cannot be run.
namespace lightcone::faults {

struct NeedsProtocol {
    QString keyword;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” belongs in a scenario, but this file has no “protocol” line."), keyword);
    }
};

struct ProtocolSendsMessages {
    static QString words() {
        return Tr::tr(
            "In a scenario the protocol sends the messages. Give a process an input, as in A: request(300) at 100.");
    }
};

struct OneInputALine {
    static QString words() {
        return Tr::tr("An event of a scenario has exactly one input, as in A: request(300) at 100.");
    }
};

struct UnknownInput {
    QString name;
    QString problem;
    QString inputs;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” is no input of the problem “%2”, which has: %3."), name, problem, inputs);
    }
};

struct WrongInput {
    QString usage;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("This input is written %1. Its numbers are whole, and not negative."), usage);
    }
};

struct InputBeforeStart {
    static QString words() { return Tr::tr("A run starts at time 0, so no input can come before that."); }
};

struct UnknownFlaw {
    QString name;
    QString flaws;
    [[nodiscard]] QString words() const {
        return flaws.isEmpty() ? fill(Tr::tr("The protocol has no flaw “%1”, nor any other."), name)
                               : fill(Tr::tr("The protocol has no flaw “%1”. It has: %2."), name, flaws);
    }
};

struct PartitionEndsFirst {
    static QString words() { return Tr::tr("The partition ends before it begins."); }
};

struct ProcessCount {
    Number most;
    [[nodiscard]] QString words() const { return fill(Tr::tr("A scenario needs from 1 to %1 processes."), most); }
};

struct NoProtocolsHere {
    static QString words() { return Tr::tr("A scenario cannot be run here."); }
};

struct NotAScenario {
    static QString words() { return Tr::tr("This is no scenario: it has no “protocol” line."); }
};

} // namespace lightcone::faults
