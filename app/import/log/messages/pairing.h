#pragma once

#include "import/log/links.h"
#include "import/log/messages/mentions.h"

namespace lightcone {

/// Which send each receive belongs to.
struct Pairing {
    std::vector<RecordLink> links;
    std::vector<MessageMention> unsent; ///< Receives for which there is none.
    std::vector<std::uint32_t> sendsOfName;
};

/// A name that is sent once settles it. Among the sends of a reused name, a receive takes the one that its clock
/// cites, or else the earliest still on its way from that peer. Where a host receives a message and then delivers it,
/// the receive counts only if its clock shows that it merged.
Pairing pairMentions(const Mentions& mentions, LoggedClocks& clocks);

} // namespace lightcone
