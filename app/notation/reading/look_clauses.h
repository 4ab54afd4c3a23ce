#pragma once

#include "notation/reading/mentions.h"

#include <lightcone/trace/looks.h>

/// The clauses and the statement that style a figure.
namespace lightcone {

/// A look whose bars still end at names, since those stand further down.
struct PendingLook {
    EventLook look;
    std::vector<Mention> barEnds; ///< One for each bar, with no name if it runs to the end of its line.
};

/// Takes the next clause if it is one of an event's look.
bool acceptLookClause(Scanner& scanner, PendingLook& pending);
/// Reads to the end of the line.
MessageLook readMessageLook(Scanner& scanner);
/// What follows the name in a `kind` statement.
MessageKind readMessageKind(Scanner& scanner, const Mention& name);

} // namespace lightcone
