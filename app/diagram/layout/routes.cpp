#include "diagram/layout/routes.h"

#include "diagram/layout/labels.h"

#include <algorithm>

namespace lightcone {

Routes::Routes(const Layout& layout)
    : order_(&layout.analysis->order()), sieve_(&layout.sieve), rows_(order_->laneCount()),
      routes_(layout.analysis->trace().messageIdLimit()) {
    for (std::size_t row = 0; const std::size_t lane : sieve_->lanes()) {
        rows_[lane] = row++;
    }
    Labels labels(layout);
    for (const MessageId message : layout.analysis->trace().messages()) {
        Route& route = routes_[message] = routeOf(layout.analysis->trace(), message);
        if (route.isShown && labels.isLabelled(message)) {
            route.label = layout.projection.extentOf(sizeOf(labels.withObjections(message)));
            deepestLabel_ = std::max(deepestLabel_, route.label.across);
        }
    }
}

/// A message that stays on its lane, or heads nowhere, takes the side that the lane's labels leave free.
Side Routes::sideTowards(std::size_t lane, std::size_t target) const {
    const bool near = target == lane ? labelSide(lane) == Side::Far : target < lane;
    return near ? Side::Near : Side::Far;
}

std::size_t Routes::corridorBeside(std::size_t beside, std::size_t towards) const {
    return rows_[beside] + std::to_underlying(sideTowards(beside, towards));
}

Route Routes::routeOf(const Trace& trace, MessageId message) const {
    static_assert(limits::processes < UINT16_MAX);
    const std::size_t lane = order_->lane(order_->sender(message));
    const auto receivers = order_->receivers(message);
    const auto receiver = std::ranges::find_if(receivers, [this](EventId event) { return sieve_->passes(event); });
    std::size_t target = receiver != receivers.end() ? order_->lane(*receiver) : lane;
    if (receivers.empty() && trace.heading(message) && sieve_->passesLane(trace.laneOf(trace.heading(message)))) {
        target = trace.laneOf(trace.heading(message));
    }
    return {.isShown = sieve_->passes(order_->sender(message)) && (receivers.empty() || receiver != receivers.end()),
            .target = static_cast<std::uint16_t>(target),
            .corridor = static_cast<std::uint16_t>(receivers.empty() && target != lane ? corridorBeside(target, lane)
                                                                                       : corridorBeside(lane, target))};
}

BySide<Traffic> Routes::trafficAt(EventId event) const {
    const std::size_t lane = order_->lane(event);
    BySide<Traffic> traffic;
    for (const MessageId message : order_->sends(event)) {
        traffic[sideTowards(lane, routes_[message].target)].leaves |= routes_[message].isShown;
        for (const EventId receiver : order_->receivers(message)) {
            traffic[sideTowards(lane, order_->lane(receiver))].leaves |= sieve_->passes(receiver);
        }
    }
    for (const MessageId message : order_->receives(event)) {
        traffic[sideTowards(lane, order_->lane(order_->sender(message)))].arrives |= routes_[message].isShown;
    }
    return traffic;
}

} // namespace lightcone
