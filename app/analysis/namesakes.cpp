#include "analysis/namesakes.h"

#include <lightcone/protocol/enactment.h>

#include <numeric>
#include <unordered_map>

namespace lightcone {
namespace {

/// Words for what each packet and step of a run is, which are the same in any run where it plays that part.
struct Parts {
    /// `lanes` has the number that each process goes by.
    Parts(const protocol::Run& run, const std::vector<std::size_t>& lanes) {
        std::unordered_map<std::string, std::size_t> seen;
        const auto numbered = [&](const std::string& part) { return std::to_string(++seen[part]) + ' ' + part; };
        for (const protocol::Packet& packet : run.packets) {
            packets.push_back(numbered(std::to_string(lanes[packet.key.channel.from]) + '>' +
                                       std::to_string(lanes[packet.key.channel.to]) + ' ' + run.sendOf(packet).kind));
        }
        for (const protocol::Step& step : run.steps) {
            std::string part = std::to_string(lanes[step.process]) + ':';
            if (step.packet) {
                part += packets[*step.packet];
            } else if (step.input) {
                part += '(' + step.input->name;
                for (const protocol::Argument& argument : step.stimulus.arguments) {
                    part += ',' + protocol::textOf(argument);
                }
            } else {
                part += '.' + step.stimulus.name;
            }
            steps.push_back(numbered(part));
        }
    }

    std::vector<std::string> packets;
    std::vector<std::string> steps;
};

std::pair<Parts, Parts> partsOf(const Analysis& from, const Analysis& to) {
    std::vector<std::size_t> carried;
    for (const ProcessId process : from.trace().processes()) {
        carried.push_back(to.trace().laneOf(Namesakes(from, to)(process)));
    }
    std::vector<std::size_t> own(to.trace().laneCount());
    for (std::size_t lane = 0; lane < own.size(); ++lane) {
        own[lane] = lane;
    }
    return {Parts(from.trace().enactment()->run, carried), Parts(to.trace().enactment()->run, own)};
}

Table<EventId, EventId> playersOf(const Analysis& from, const Analysis& to) {
    const auto [were, are] = partsOf(from, to);
    std::unordered_map<std::string_view, EventId> players;
    for (std::size_t step = 0; step < are.steps.size(); ++step) {
        players.emplace(are.steps[step], to.trace().enactment()->events[step]);
    }
    Table<EventId, EventId> table(from.order().eventIdLimit());
    for (const EventId event : from.order().sorted()) {
        table[event] = players[were.steps[from.trace().enactment()->steps[event]]];
    }
    return table;
}

} // namespace

EventId Namesakes::operator()(EventId event) const {
    if (!from_->trace().has(event)) {
        return {};
    }
    if (SameRecords::applies(from_->trace(), to_->trace())) {
        const ProcessId host = (*this)(from_->trace().processOf(event));
        return host ? records_.find(event, host) : EventId();
    }
    if (areRuns() && !players_) {
        players_ = playersOf(*from_, *to_);
    }
    return players_ ? (*players_)[event] : to_->names().findEvent(from_->names().of(event));
}

ProcessId Namesakes::operator()(ProcessId process) const {
    const Trace& from = from_->trace();
    const Trace& to = to_->trace();
    if (!from.has(process)) {
        return {};
    }
    const ProcessId named = to.findProcess(from.process(process).name);
    const std::size_t lane = from.laneOf(process);
    const bool isRenamed =
        !named && areRuns() && from.laneCount() == to.laneCount() && !from.findProcess(to.lane(lane).name);
    return isRenamed ? to.processes()[lane] : named;
}

MessageId Namesakes::operator()(MessageId message) const {
    if (from_->trace().has(message) && SameRecords::applies(from_->trace(), to_->trace())) {
        const EventId sender = (*this)(from_->trace().sender(message));
        return sender && !to_->order().sends(sender).empty() ? to_->order().sends(sender).front() : MessageId();
    }
    if (!areRuns() || !from_->trace().has(message)) {
        return {};
    }
    const auto [were, are] = partsOf(*from_, *to_);
    const auto found = std::ranges::find(are.packets, were.packets[message.index()]);
    return found != are.packets.end() ? MessageId(static_cast<std::size_t>(found - are.packets.begin())) : MessageId();
}

Table<EventId, EventId> namesakes(const Analysis& from, const Analysis& to) {
    if (from.trace().enactment() && to.trace().enactment()) {
        return playersOf(from, to);
    }
    std::unordered_map<std::string, EventId> named;
    for (const EventId event : to.order().sorted()) {
        named.emplace(to.names().utf8(event), event);
    }
    Table<EventId, EventId> table(from.order().eventIdLimit());
    for (const EventId event : from.order().sorted()) {
        table[event] = named[from.names().utf8(event)];
    }
    return table;
}

} // namespace lightcone
