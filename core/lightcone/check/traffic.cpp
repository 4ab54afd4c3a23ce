#include <lightcone/check/traffic.h>
#include <lightcone/protocol/enactment.h>

#include <algorithm>
#include <unordered_set>

namespace lightcone::check {
namespace {

class TrafficBuilder {
public:
    explicit TrafficBuilder(std::size_t lanes) : traffic_{.lanes = lanes} {}

    void nextTurn() { ++turn_; }
    std::size_t send(Parcel parcel, std::size_t lane) {
        traffic_.sendings.push_back({.parcel = parcel, .lane = lane, .turn = turn_});
        return traffic_.sendings.size() - 1;
    }
    /// A duplicate is left out.
    void deliver(std::size_t sending, EventId event, std::size_t lane) {
        const bool isNew = made_.insert((sending * traffic_.lanes) + lane).second;
        if (isNew) {
            traffic_.deliveries.push_back({.sending = sending, .event = event, .lane = lane, .turn = turn_});
        }
    }
    Traffic finish() && { return std::move(traffic_); }

private:
    Traffic traffic_;
    std::size_t turn_ = 0;
    std::unordered_set<std::size_t> made_;
};

Traffic trafficOfMulticasts(const protocol::Enactment& enactment, std::size_t lanes) {
    TrafficBuilder builder(lanes);
    std::map<protocol::Argument, std::size_t> sendings;
    for (std::size_t index = 0; index < enactment.run.steps.size(); ++index) {
        const protocol::Step& step = enactment.run.steps[index];
        if (step.input && step.input->name == "multicast") {
            builder.nextTurn();
            sendings[step.input->arguments.front()] = builder.send({.sender = enactment.events[index]}, step.process);
        }
        for (const protocol::Call& output : step.calls<protocol::Output>()) {
            if (const auto sending = sendings.find(output.arguments.front()); sending != sendings.end()) {
                builder.nextTurn();
                builder.deliver(sending->second, enactment.events[index], step.process);
            }
        }
    }
    builder.nextTurn();
    for (std::size_t sending = 0; sending < sendings.size(); ++sending) {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            builder.deliver(sending, {}, lane);
        }
    }
    return std::move(builder).finish();
}

Traffic trafficOfArrows(const Execution& execution, const Claims& claims) {
    const CausalOrder& order = execution.order();
    const Trace& trace = execution.trace();
    const auto saysDelivers = [&](EventId event) {
        return trace.records().has(event) && claims(event) == Claim::Delivers;
    };
    std::vector<bool> logsDelivering(order.laneCount());
    for (const auto [message, event] : trace.receipts()) {
        logsDelivering[order.lane(event)] = logsDelivering[order.lane(event)] || saysDelivers(event);
    }
    TrafficBuilder builder(order.laneCount());
    Table<MessageId, std::size_t> sendings(trace.messageIdLimit());
    for (const EventId event : execution.timeline().events()) {
        const std::size_t lane = order.lane(event);
        builder.nextTurn();
        for (const MessageId message : order.receives(event)) {
            if (!logsDelivering[lane] || saysDelivers(event)) {
                builder.deliver(sendings[message], event, lane);
            }
        }
        builder.nextTurn();
        for (const MessageId message : order.sends(event)) {
            sendings[message] = builder.send({.sender = event, .message = message}, lane);
        }
    }
    return std::move(builder).finish();
}

} // namespace

Traffic trafficOf(const Execution& execution, const Claims& claims) {
    const auto& enactment = execution.trace().enactment();
    return enactment && enactment->claims.problem->name == "multicast"
               ? trafficOfMulticasts(*enactment, execution.order().laneCount())
               : trafficOfArrows(execution, claims);
}

} // namespace lightcone::check
