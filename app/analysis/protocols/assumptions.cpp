#include "analysis/protocols/assumptions.h"

#include "base/strings.h"
#include "base/tr.h"

#include <lightcone/protocol/enactment.h>

namespace lightcone {

QStringList describeLostAssumptions(const Trace& trace) {
    constexpr std::size_t mostPartitions = 4;
    if (!trace.enactment()) {
        return {};
    }
    const protocol::Enactment& enactment = *trace.enactment();
    const protocol::Scenario& scenario = enactment.scenario;
    QStringList sentences;
    if (enactment.claims.channels == protocol::Channels::Fifo && enactment.channels() == protocol::Channels::Any) {
        sentences << Tr::tr("Messages may overtake each other.");
    }
    for (const std::string& flaw : scenario.flaws) {
        sentences << fill(Tr::tr("Flaw: %1."), printable(fromUtf8(flaw)));
    }
    for (const protocol::Partition& partition :
         std::span(scenario.partitions).first(std::min(scenario.partitions.size(), mostPartitions))) {
        QStringList side;
        for (const std::size_t lane : partition.side) {
            side << printable(fromUtf8(scenario.processes[lane].name));
        }
        sentences << fill(Tr::tr("A partition cuts off %1 from %2 to %3 ms."), listOf(side), partition.from,
                          partition.to);
    }
    return sentences;
}

} // namespace lightcone
