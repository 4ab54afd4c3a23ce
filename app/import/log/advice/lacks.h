#pragma once

#include "base/fault.h"

/// What keeps a text from being a log.
namespace lightcone::faults {

struct NoLinesOfText {
    static QString words() { return Tr::tr("It does not hold text."); }
};

struct NoClockOnAnyLine {
    static QString words() {
        return Tr::tr("No line has a clock, such as [1, 0, 2], {\"db\":1} or a number that rises on each host.");
    }
};

struct NoHostBesideClocks {
    static QString words() { return Tr::tr("Its lines have clocks, but no word that tells whose they are."); }
};

struct ClockLengthsDiffer {
    Number line;
    Number entries;
    Number usual;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("Its clocks differ in length: line %1 has %2 entries, where most have %3."), line, entries,
                    usual);
    }
};

struct CounterTooLarge {
    Number line;
    [[nodiscard]] QString words() const { return fill(Tr::tr("The clock in line %1 has a count above 10¹⁵."), line); }
};

struct OnlyNumbers {
    static QString words() {
        return Tr::tr("A number rises on each host as a Lamport stamp does, but no words say which lines send and "
                      "receive a message.");
    }
};

struct NoReadingFits {
    static QString words() {
        return Tr::tr("Its lines seem to have hosts and clocks, but under no reading do these obey the clock rules.");
    }
};

} // namespace lightcone::faults
