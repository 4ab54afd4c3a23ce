#include <lightcone/causality/round_trips.h>

#include <algorithm>

namespace lightcone {

std::map<EventId, RoundTrip> findRoundTrips(const Trace& trace, const CausalOrder& order) {
    std::map<EventId, RoundTrip> trips;
    const std::size_t servers = trace.performs(ops::ntp) ? trace.laneCount() : 0;
    for (std::size_t server = 0; server < servers; ++server) {
        std::vector<RoundTrip> lastRequestFrom(trace.laneCount());
        for (const EventId event : trace.lane(server).events) {
            for (const MessageId message : order.receives(event)) {
                lastRequestFrom[order.lane(order.sender(message))] = {.requestSent = order.sender(message),
                                                                      .requestReceived = event};
            }
            for (const MessageId message : order.sends(event)) {
                for (const EventId receiver : order.receivers(message)) {
                    RoundTrip trip = lastRequestFrom[order.lane(receiver)];
                    trip.replySent = event;
                    if (trip.requestSent && order.lane(receiver) != server && trace.performs(receiver, ops::ntp)) {
                        trips.emplace(receiver, trip);
                    }
                }
            }
        }
    }
    return trips;
}

} // namespace lightcone
