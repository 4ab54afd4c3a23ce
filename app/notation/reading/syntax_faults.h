#pragma once

#include "base/fault.h"

/// Why typed text cannot be read.
namespace lightcone::faults {

struct NewerVersion {
    Number version;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The file has format version %1, which needs a newer Lightcone."), version);
    }
};

struct OpenString {
    static QString words() { return Tr::tr("This quote is not closed on its line."); }
};

struct BadEscape {
    QString escape;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("This string holds the unknown escape %1. Write a backslash as \\\\."), escape);
    }
};

struct UnknownStatement {
    QString firstWord;
    [[nodiscard]] QString words() const {
        return fill(
            Tr::tr("“%1” starts no statement. An event is written “PROCESS: name”, a process name with spaces or "
                   "signs needs quotes, and a comment starts with #."),
            firstWord);
    }
};

struct Unexpected {
    QString found;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” cannot stand here. A label needs quotes, and a name with spaces or signs needs quotes "
                           "for a process or backquotes for an event or a message."),
                    found);
    }
};

struct ExpectedName {
    static QString words() { return Tr::tr("A name is expected here."); }
};

struct ExpectedText {
    static QString words() { return Tr::tr("Text in quotes is expected here."); }
};

struct ExpectedNumber {
    static QString words() { return Tr::tr("A whole number is expected here."); }
};

struct ExpectedSign {
    QString sign;
    [[nodiscard]] QString words() const { return fill(Tr::tr("“%1” is expected here."), sign); }
};

struct ExpectedChoice {
    QString choices;
    [[nodiscard]] QString words() const { return fill(Tr::tr("One of these is expected here: %1."), choices); }
};

struct ReservedName {
    QString name;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A name is expected here. To use “%1” as one, put it in backquotes."), name);
    }
};

struct Repeated {
    QString keyword;
    [[nodiscard]] QString words() const { return fill(Tr::tr("“%1” is given twice."), keyword); }
};

struct TwoTexts {
    static QString words() { return Tr::tr("This is a second text in the same language."); }
};

struct OutOfRange {
    QString value;
    Number min;
    Number max;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("%1 is out of range: it must be from %2 to %3."), value, min, max);
    }
};

struct UnknownProcess {
    QString name;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("Unknown process “%1”: no “process” line declares it."), name);
    }
};

struct UnknownEvent {
    QString name;
    [[nodiscard]] QString words() const { return fill(Tr::tr("There is no event “%1”."), name); }
};

struct BarLeavesItsLine {
    QString end;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A bar stays on one line, but “%1” is on another process."), end);
    }
};

struct MixedStamps {
    static QString words() {
        return Tr::tr("A log’s records all have vector clocks, or all Lamport stamps, or all none.");
    }
};

struct NeverSent {
    QString message;
    [[nodiscard]] QString words() const { return fill(Tr::tr("No event sends the message “%1”."), message); }
};

struct SentTwice {
    QString message;
    Number firstLine;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The message “%1” is sent twice, first on line %2."), message, firstLine);
    }
};

struct NameUsedTwice {
    QString name;
    Number firstLine;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The name “%1” is used twice, first on line %2."), name, firstLine);
    }
};

struct WrongEntryCount {
    Number given;
    Number wanted;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The vector has length %1, but should have length %2."), given, wanted);
    }
};

struct CutPastEnd {
    Number count;
    QString process;
    Number events;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The cut takes %1 events of “%2”, which has only %3."), count, process, events);
    }
};

struct WrongCutLength {
    Number given;
    Number processes;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A cut needs one count for each process: %2, not %1."), given, processes);
    }
};

} // namespace lightcone::faults
