#pragma once

#include "import/log/logged_clocks.h"

namespace lightcone {

/// An arrow from one record to another, before it is drawn.
struct RecordLink {
    EventId send;
    EventId receive;
    std::uint8_t doubt = 0; ///< Of the links on a loop, the most doubtful goes.
};

/// Takes one link out of each loop, and returns those.
std::vector<RecordLink> cutLoops(const LoggedClocks& clocks, std::vector<RecordLink>& links);

/// Takes the draft's trace, with its records in the order that they were written and with no stand-in. It comes
/// without arrows, and `clocks` is of no more use.
Trace takeAsWritten(LogDraft& draft, const LoggedClocks& clocks);

/// Adds their receipts, and a message for each send that has none in `messageOf`.
void drawLinks(Trace& trace, std::span<const RecordLink> links, Table<EventId, MessageId>& messageOf);

} // namespace lightcone
