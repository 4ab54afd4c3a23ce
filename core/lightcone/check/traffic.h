#pragma once

#include <lightcone/check/finding.h>
#include <lightcone/check/logbook.h>

namespace lightcone::check {

/// A run as the users of its messages see it: what is sent, and where it is first delivered on each process.
/// Turns rise along every line and from a sending to its deliveries. Those of one turn happen at once.
struct Traffic {
    struct Sending {
        Parcel parcel;
        std::size_t lane = 0;
        std::size_t turn = 0;
    };
    struct Delivery {
        std::size_t sending = 0;
        EventId event; ///< None for one that is owed and never made. Those come last.
        std::size_t lane = 0;
        std::size_t turn = 0;
    };

    std::size_t lanes = 0;
    std::vector<Sending> sendings;    ///< By turn.
    std::vector<Delivery> deliveries; ///< By turn.
};

/// Every receipt delivers, except on a host with records that claim to: there only those do. In a scenario of
/// multicast, the inputs send and the outputs deliver.
Traffic trafficOf(const Execution& execution, const Claims& claims);

} // namespace lightcone::check
