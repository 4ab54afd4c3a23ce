#pragma once

#include "base/fault.h"

/// Why a log cannot be read, and what is amiss in one that can.
namespace lightcone::faults {

struct LineTooLong {
    Number limitInMiB;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("This line is longer than the limit of %1 MiB."), limitInMiB);
    }
};

struct NotALog {
    Cause lack;      ///< `openSource` finds this out, whichever reader gave up.
    QString pattern; ///< To start from. Empty if the file has no lines to make one of.
    [[nodiscard]] QString words() const {
        return paragraphOf({Tr::tr("This is no trace, diagram or log that can be read."), lack.sentence()});
    }
};

struct BadPattern {
    QString reason;
    [[nodiscard]] QString words() const { return fill(Tr::tr("The pattern is not a regular expression: %1."), reason); }
};

struct PatternLacksGroup {
    QString group;
    [[nodiscard]] QString words() const { return fill(Tr::tr("The pattern needs a group (?<%1>…)."), group); }
};

struct PatternTooSlow {
    static QString words() {
        return Tr::tr("The pattern backtracks too much, and was stopped. Avoid a repeat within a repeat.");
    }
};

struct PatternMatchesNothing {
    static QString words() { return Tr::tr("The pattern matches no record with a readable clock."); }
};

struct ClockLoop {
    QString host;
    [[nodiscard]] QString words() const {
        return fill(
            Tr::tr("This clock of “%1” makes an event happen before itself. A host adds 1 to its own entry, and "
                   "takes the others only from messages. The arrows that would close the loop are left out."),
            host);
    }
};

struct SenderRaised {
    QString host;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” adds 1 to the sender’s entry here, as other receives do, so the clocks form a loop. A "
                           "receive raises only its own entry. Each arrow starts one record before the one cited."),
                    host);
    }
};

struct RunRestarts {
    static QString words() {
        return Tr::tr("The counters start again here, as if the program ran more than once. To see one run at a time, "
                      "split the log in the Import tab or with --split.");
    }
};

struct LogExcerpt {
    static QString words() {
        return Tr::tr(
            "This is an excerpt: it begins after the start of the run. Stand-ins take the place of the earlier "
            "records.");
    }
};

struct MessageLoop {
    static QString words() {
        return Tr::tr("This receive comes before its own send, through a loop of messages. Its arrow is left out.");
    }
};

struct ReceiveUnsent {
    static QString words() { return Tr::tr("No record sends the message that this one receives, so it has no arrow."); }
};

struct NoMessageNamed {
    static QString words() {
        return Tr::tr("No arrows are drawn: without vector clocks, the sending and the receiving line must name their "
                      "message or their peer.");
    }
};

struct ClocksDisagree {
    static QString words() {
        return Tr::tr("This clock does not follow from the message that its record names. The arrows follow the names; "
                      "checking the log lists every slip.");
    }
};

struct Unmatched {
    Number lines;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("Text that belongs to no record is left out. Lines: %1."), lines);
    }
};

/// Stands for so many of `Unmatched`.
struct MoreUnmatched {
    Number places;
    Number lines;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("More text that belongs to no record is left out, from here on. Places: %1. Lines: %2."),
                    places, lines);
    }
};

struct BrokenClock {
    static QString words() {
        return Tr::tr(
            "This record is left out: its clock is cut short, or is not made of hosts and whole numbers up to 10¹⁵.");
    }
};

struct FileWithoutRecords {
    static QString words() { return Tr::tr("This file holds no record, and is left out."); }
};

struct HeaderUnused {
    static QString words() {
        return Tr::tr("The pattern in this header fits no record, so the layout was recognised without it.");
    }
};

struct LayoutGuessed {
    static QString words() {
        return Tr::tr("Text stands both above the first clock and below the last. Each label is taken to follow its "
                      "clock; if not, give a pattern.");
    }
};

struct ReadingGuessed {
    static QString words() {
        return Tr::tr("This record has more than one host or clock that could be its own, and the clock rules allow "
                      "either.");
    }
};

struct ReceivesDoNotTick {
    static QString words() {
        return Tr::tr("No receive in this log raises its own host’s counter, so it is read under the rule that "
                      "receives do not tick.");
    }
};

struct CounterNotStarted {
    QString host;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The counter of “%1” is still 0 here; it should be 1 in its first record."), host);
    }
};

struct NoLabel {
    QString host;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The last record, of “%1”, has no label. The log may be cut short."), host);
    }
};

struct NoOwnEntry {
    QString host;
    Number taken;
    [[nodiscard]] QString words() const {
        return fill(
            Tr::tr("The clock of “%1” has no count for its own host. Is a name misspelt? It is taken as record %2."),
            host, taken);
    }
};

struct RepeatedCounter {
    QString host;
    Number counter;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” uses its counter %2 again; it should rise by 1 with each record."), host, counter);
    }
};

struct Gap {
    QString host;
    Number first;
    Number last;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The records of “%1” from %2 to %3 are missing; its counter should rise by 1 with each."),
                    host, first, last);
    }
};

struct CitedPastEnd {
    QString host;
    Number counter;
    Number last;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("This clock cites record %2 of “%1”, whose records end at %3."), host, counter, last);
    }
};

struct AbsentHost {
    QString host;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("This clock cites “%1”, which has no record. Is a file absent, or a name misspelt?"), host);
    }
};

struct EntryFalls {
    QString host;
    QString other;
    Number from;
    Number to;
    [[nodiscard]] QString words() const {
        return fill(
            Tr::tr("On “%1”, the entry for “%2” falls from %3 to %4. Entries never fall, so the larger is kept."), host,
            other, from, to);
    }
};

struct CauseKnowsMore {
    QString host;
    QString causeHost;
    Number causeCounter;
    QString third;
    [[nodiscard]] QString words() const {
        return fill(
            Tr::tr("“%1” cites record %3 of “%2”, yet knows less of “%4” than that record does. A receive takes the "
                   "max of every entry."),
            host, causeHost, causeCounter, third);
    }
};

struct OtherRuns {
    Number runs;
    Number shown;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The log holds %1 executions; this is number %2."), runs, shown);
    }
};

} // namespace lightcone::faults
