#include <lightcone/protocol/search/processes.h>

namespace lightcone::protocol::search {

/// A transition that is being worked out.
struct Processes::Draft {
    Local local;
    std::vector<Id> timers;
    std::vector<Id> sends;
    std::vector<Id> observations;
    std::array<const Response*, 2> responses{};
};

Processes::Processes(const Scenario& scenario, bool keepsOutputs, Reactions& reactions, Jury& jury)
    : tenure_(reactions.protocol().claims().problem->tenure), keepsOutputs_(keepsOutputs), reactions_(&reactions),
      jury_(&jury), allowance_(&reactions.allowance()), inputs_(scenario.processes.size()), lists_(*allowance_),
      localIds_(*allowance_), locals_(allowance_), transitionIds_(*allowance_), transitions_(allowance_) {
    lists_.intern(Ids());
    std::vector<Input> inputs = scenario.inputs;
    std::ranges::stable_sort(inputs, {}, &Input::at);
    for (Input& input : inputs) {
        inputs_[input.process].push_back(std::move(input.call));
    }
}

std::vector<Call> Processes::outputsOf(Id local) const {
    std::vector<Call> outputs;
    for (const Id output : lists_[locals_[local].outputs]) {
        outputs.push_back(reactions_->call(output));
    }
    return outputs;
}

Id Processes::work(Id local, Move move) {
    allowance_->spend(6);
    Draft draft{.local = locals_[local]};
    draft.timers.assign(draft.local.timers.begin(), draft.local.timers.end());
    switch (move.kind) {
    case Move::Kind::Start: take(draft, reactions_->idOf(Cue{.process = move.process})); break;
    case Move::Kind::Input:
        draft.local.nextInput = move.what + 1;
        give(draft, inputOf(move));
        break;
    case Move::Kind::Release: release(draft); break;
    case Move::Kind::Timer:
        std::erase(draft.timers, move.what);
        take(draft, reactions_->idOf(Cue{.kind = Stimulus::Kind::Timer, .process = move.process, .name = move.what}));
        break;
    case Move::Kind::Crash: crash(draft, Local::Life::MayRestart); break;
    case Move::Kind::Restart: restart(draft); break;
    default:
        if (draft.local.isUp()) {
            take(draft, move.what);
        }
    }
    std::ranges::sort(draft.timers);
    transitions_.push_back(
        {.local = idOf(draft.local, draft.timers),
         .races = std::ranges::any_of(draft.observations, [&](Id seen) { return jury_->races(seen); }),
         .sends = lists_[lists_.intern(draft.sends)],
         .observations = lists_[lists_.intern(draft.observations)],
         .responses = draft.responses});
    return static_cast<Id>(transitions_.size() - 1);
}

void Processes::give(Draft& draft, const Call& input) {
    const bool restarts = input.name == restartInput;
    if (draft.local.isUp() == restarts) {
        return;
    }
    if (restarts) {
        restart(draft);
    } else if (input.name == crashInput) {
        crash(draft, Local::Life::Down);
    } else if (!isRequest(input)) {
        takeInput(draft, input);
    } else if (draft.local.claim != Local::Claim::None) {
        ++draft.local.heldRequests;
    } else {
        draft.local.claim = Local::Claim::Waiting;
        takeInput(draft, {.name = input.name});
    }
}

void Processes::release(Draft& draft) {
    const Tenure tenure = tenure_.value_or(Tenure());
    draft.local.claim = Local::Claim::None;
    takeInput(draft, {.name = std::string(tenure.release)});
    if (draft.local.heldRequests > 0) {
        --draft.local.heldRequests;
        give(draft, {.name = std::string(tenure.request)});
    }
}

void Processes::crash(Draft& draft, Local::Life life) {
    const Local old = draft.local;
    draft.local = {
        .process = old.process, .disk = old.disk, .life = life, .nextInput = old.nextInput, .outputs = old.outputs};
    draft.timers.clear();
    draft.observations.push_back(jury_->idOf(old.process, reactions_->idOf(Call{.name = std::string(crashInput)}), {}));
}

void Processes::restart(Draft& draft) {
    draft.local.life = Local::Life::Up;
    const Id start = reactions_->idOf(Cue{.process = draft.local.process});
    take(draft, start, reactions_->idOf(Call{.name = std::string(restartInput)}));
}

void Processes::takeInput(Draft& draft, const Call& input) {
    const Id call = reactions_->idOf(input);
    take(draft, reactions_->idOf(Cue{.kind = Stimulus::Kind::Input, .process = draft.local.process, .name = call}),
         call);
}

void Processes::take(Draft& draft, Id cue, Id input) {
    Local& local = draft.local;
    const Response& response = reactions_->respond(local.state, local.disk, cue);
    draft.responses.at(draft.responses[0] == nullptr ? 0 : 1) = &response;
    local.state = response.state;
    local.disk = response.disk;
    draft.sends.insert(draft.sends.end(), response.sends.begin(), response.sends.end());
    for (const auto& [name, delay] : response.timers) {
        std::erase(draft.timers, name);
        if (delay) {
            draft.timers.push_back(name);
        }
    }
    for (const Id output : response.outputs) {
        if (local.claim == Local::Claim::Waiting && tenure_ && reactions_->call(output).name == tenure_->grant) {
            local.claim = Local::Claim::Granted;
        }
    }
    if (input != noId || !response.outputs.empty()) {
        draft.observations.push_back(jury_->idOf(local.process, input, response.outputs));
    }
    if (keepsOutputs_) {
        std::vector<Id> outputs(lists_[local.outputs].begin(), lists_[local.outputs].end());
        outputs.insert(outputs.end(), response.outputs.begin(), response.outputs.end());
        local.outputs = lists_.intern(outputs);
    }
}

Id Processes::idOf(Local local, Ids timers) {
    const Id timerList = lists_.intern(timers);
    const Id id =
        localIds_.intern({local.process, local.state, local.disk, static_cast<Id>(local.life),
                          static_cast<Id>(local.claim), local.heldRequests, local.nextInput, local.outputs, timerList});
    if (id < locals_.size()) {
        return id;
    }
    std::vector<Id> moves;
    if (local.nextInput < inputs_[local.process].size()) {
        moves.push_back(Move{.kind = Move::Kind::Input, .what = local.nextInput}.key());
    }
    if (local.claim == Local::Claim::Granted) {
        moves.push_back(Move{.kind = Move::Kind::Release}.key());
    }
    if (local.life == Local::Life::MayRestart) {
        moves.push_back(Move{.kind = Move::Kind::Restart}.key());
    }
    for (const Id timer : timers) {
        moves.push_back(Move{.kind = Move::Kind::Timer, .what = timer}.key());
    }
    local.timers = lists_[timerList];
    local.ownMoves = lists_[lists_.intern(moves)];
    locals_.push_back(local);
    return id;
}

} // namespace lightcone::protocol::search
