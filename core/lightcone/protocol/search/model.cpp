#include <lightcone/protocol/search/model.h>

namespace lightcone::protocol::search {

Model::Model(const Scenario& scenario, Reactions& reactions, std::vector<const Property*> properties, bool keepsOutputs)
    : count_(scenario.processes.size()),
      isFifo_(scenario.channels.value_or(reactions.protocol().claims().channels) == Channels::Fifo),
      isSynchronous_(reactions.protocol().claims().isSynchronous), allowance_(&reactions.allowance()),
      reactions_(&reactions), jury_(scenario, std::move(properties), reactions),
      processes_(scenario, keepsOutputs, reactions, jury_) {}

State Model::blank(const Bounds& bounds) {
    State state{.left = bounds};
    for (std::size_t process = 0; process < count_; ++process) {
        state.locals.push_back(processes_.blank(process));
    }
    return state;
}

Schedule Model::starts() const {
    Schedule starts;
    for (std::size_t process = 0; process < count_; ++process) {
        starts.push_back({.process = static_cast<std::uint16_t>(process)});
    }
    return starts;
}

void Model::listMoves(const State& state, std::vector<Move>& moves) const {
    moves.clear();
    Id lastRank = noId;
    for (const Id id : state.flight) {
        if (rankOf(id) == lastRank) {
            continue;
        }
        lastRank = rankOf(id);
        const auto process = static_cast<std::uint16_t>(message(id).process);
        moves.push_back({.kind = Move::Kind::Deliver, .process = process, .what = id});
        // For a process that is down, these two are no more than waiting and arriving.
        if (state.left.duplicates > 0 && processes_[state.locals[process]].isUp()) {
            moves.push_back({.kind = Move::Kind::Duplicate, .process = process, .what = id});
        }
        if (state.left.losses > 0 && processes_[state.locals[process]].isUp()) {
            moves.push_back({.kind = Move::Kind::Lose, .process = process, .what = id});
        }
    }
    const bool timersMayFire = state.left.timeouts > 0 && (!isSynchronous_ || state.flight.empty());
    for (const Id id : state.locals) {
        const Local& local = processes_[id];
        for (const Id key : local.ownMoves) {
            if (const Move move = local.moveOf(key); move.kind != Move::Kind::Timer || timersMayFire) {
                moves.push_back(move);
            }
        }
        if (state.left.crashes > 0 && local.isUp()) {
            moves.push_back({.kind = Move::Kind::Crash, .process = static_cast<std::uint16_t>(local.process)});
        }
    }
}

const Transition* Model::apply(State& state, Move move) {
    allowance_->spend(1 + (state.flight.size() / 32));
    switch (move.kind) {
    case Move::Kind::Timer: --state.left.timeouts; break;
    case Move::Kind::Crash: --state.left.crashes; break;
    case Move::Kind::Duplicate: --state.left.duplicates; break;
    case Move::Kind::Deliver: state.flight.erase(std::ranges::find(state.flight, move.what)); break;
    case Move::Kind::Lose:
        --state.left.losses;
        state.flight.erase(std::ranges::find(state.flight, move.what));
        return nullptr;
    default: break;
    }
    const Transition& transition = processes_.after(state.locals[move.process], move);
    state.locals[move.process] = transition.local;
    for (const Id sent : transition.sends) {
        const auto place = std::ranges::upper_bound(state.flight, rankOf(sent), {}, [&](Id id) { return rankOf(id); });
        state.flight.insert(place, sent);
    }
    for (const Id observation : transition.observations) {
        state.verdict = jury_.after(state.verdict, observation);
    }
    return &transition;
}

bool Model::isQuiet(const State& state) const {
    return state.flight.empty() && std::ranges::none_of(state.locals, [&](Id id) {
               const Local& local = processes_[id];
               return std::ranges::any_of(local.ownMoves, [&](Id key) { return local.moveOf(key).isOwed(); });
           });
}

bool Model::hasTimers(const State& state) const {
    return std::ranges::any_of(state.locals, [&](Id id) { return !processes_[id].timers.empty(); });
}

const Property* Model::brokenIn(const State& state) const {
    const Property* broken = jury_.brokenIn(state.verdict);
    return broken == nullptr && isQuiet(state) ? brokenAtEnd(state) : broken;
}

const Property* Model::brokenAtEnd(const State& state) const {
    if (!state.flight.empty() || hasTimers(state)) {
        return nullptr;
    }
    std::vector<bool> isUp;
    for (const Id id : state.locals) {
        if (processes_[id].claim == Local::Claim::Granted) {
            return nullptr;
        }
        isUp.push_back(processes_[id].isUp());
    }
    return jury_.brokenAtEnd(state.verdict, isUp);
}

} // namespace lightcone::protocol::search
