#include <lightcone/protocol/search/reactions.h>

namespace lightcone::protocol::search {

Reactions::Reactions(Protocol& protocol, Allowance& allowance)
    : protocol_(&protocol), allowance_(&allowance), texts_(allowance), lists_(allowance), cueIds_(allowance),
      cues_(&allowance), responseIds_(allowance), responses_(&allowance) {
    idOfText({});
}

Id Reactions::idOf(const Cue& cue) {
    const Id id = cueIds_.intern({static_cast<Id>(cue.kind), cue.process, cue.name, cue.from, cue.body});
    if (id == cues_.size()) {
        cues_.push_back(cue);
    }
    return id;
}

Id Reactions::idOf(const Call& call) {
    const auto [entry, isNew] = callIds_.try_emplace(call, static_cast<Id>(calls_.size()));
    if (isNew) {
        calls_.push_back(&entry->first);
        allowance_->charge(2 * sizeof(*entry));
        for (const Argument& argument : call.arguments) {
            allowance_->charge(sizeof argument + textOf(argument).size());
        }
    }
    return entry->second;
}

const Response& Reactions::respond(Id state, Id disk, Id cue) {
    return responses_[responseIds_.get(lists_.intern({state, disk}), cue, [&] {
        constexpr std::uint64_t costOfAsking = 60;
        allowance_->spend(costOfAsking);
        const Id process = cues_[cue].process;
        const Reaction reaction =
            protocol_->react(process, {.state = text(state), .disk = text(disk)}, stimulusOf(cues_[cue]));
        allowance_->spend(reaction.work / 100);
        responses_.push_back(responseOf(process, reaction));
        return static_cast<Id>(responses_.size() - 1);
    })];
}

Stimulus Reactions::stimulusOf(const Cue& cue) const {
    if (cue.kind == Stimulus::Kind::Input) {
        return {.kind = cue.kind, .name = call(cue.name).name, .arguments = call(cue.name).arguments};
    }
    return {.kind = cue.kind, .name = text(cue.name), .from = cue.from, .body = text(cue.body)};
}

Response Reactions::responseOf(Id process, const Reaction& reaction) {
    Response response{.state = idOfText(reaction.memory.state), .disk = idOfText(reaction.memory.disk)};
    std::vector<Id> sends;
    std::vector<Id> outputs;
    for (const Effect& effect : reaction.effects) {
        if (const auto* sent = std::get_if<Send>(&effect)) {
            sends.push_back(idOf(Cue{.kind = Stimulus::Kind::Message,
                                     .process = static_cast<Id>(sent->to),
                                     .name = idOfText(sent->kind),
                                     .from = process,
                                     .body = idOfText(sent->body)}));
        } else if (const auto* output = std::get_if<Output>(&effect)) {
            outputs.push_back(idOf(output->call));
        } else if (const auto* set = std::get_if<SetTimer>(&effect)) {
            response.timers.push_back({.name = idOfText(set->name), .delay = set->delay});
        } else if (const auto* cancelled = std::get_if<CancelTimer>(&effect)) {
            response.timers.push_back({.name = idOfText(cancelled->name)});
        }
    }
    allowance_->charge(response.timers.capacity() * 2 * sizeof(Response::TimerChange));
    response.sends = lists_[lists_.intern(sends)];
    response.outputs = lists_[lists_.intern(outputs)];
    return response;
}

} // namespace lightcone::protocol::search
