#pragma once

#include <lightcone/protocol/search/jury.h>
#include <lightcone/protocol/search/move.h>

#include <array>

namespace lightcone::protocol::search {

/// All that the simulator knows of one process, without times.
struct Local {
    enum class Life : std::uint8_t { Up, Down, MayRestart };
    enum class Claim : std::uint8_t { None, Waiting, Granted };

    Id process = 0;
    Id state = 0;
    Id disk = 0;
    Life life = Life::Up;
    Claim claim = Claim::None; ///< To the problem's tenure.
    Id heldRequests = 0;
    Id nextInput = 0;
    Id outputs = 0; ///< A list of all so far, if outcomes are wanted.
    Ids timers;     ///< Their names, sorted.
    Ids ownMoves;   ///< The keys of what it can do unprompted, whatever the bounds.

    [[nodiscard]] bool isUp() const { return life == Life::Up; }
    [[nodiscard]] Move moveOf(Id key) const {
        return {.kind = static_cast<Move::Kind>(key & 15U),
                .process = static_cast<std::uint16_t>(process),
                .what = key >> 4U};
    }
};

/// What a move does at its process.
struct Transition {
    Id local = 0;
    bool races = false; ///< One of its observations does.
    Ids sends;
    Ids observations;
    /// None if it is down or holds a request back, and two if a release lets a held request go.
    std::array<const Response*, 2> responses{};
};

/// Each process as an automaton over ids, built as far as it is asked. It follows the simulator's rules.
class Processes {
public:
    Processes(const Scenario& scenario, bool keepsOutputs, Reactions& reactions, Jury& jury);

    /// Before its start.
    Id blank(std::size_t process) { return idOf({.process = static_cast<Id>(process)}, {}); }
    [[nodiscard]] const Local& operator[](Id local) const { return locals_[local]; }
    /// The input that such a move gives.
    [[nodiscard]] const Call& inputOf(Move move) const { return inputs_[move.process][move.what]; }
    [[nodiscard]] bool isRequest(const Call& input) const { return tenure_ && input.name == tenure_->request; }
    [[nodiscard]] std::vector<Call> outputsOf(Id local) const;

    /// Of any move but a loss. An input may skip those before it.
    const Transition& after(Id local, Move move) {
        move.kind = move.delivers() ? Move::Kind::Deliver : move.kind;
        return transitions_[transitionIds_.get(local, move.key(), [&] { return work(local, move); })];
    }
    /// Null unless it has been asked before.
    [[nodiscard]] const Transition* knownAfter(Id local, Move move) const {
        const Id id = transitionIds_.find(local, move.key());
        return id != noId ? &transitions_[id] : nullptr;
    }

private:
    struct Draft;

    Id work(Id local, Move move);
    void give(Draft& draft, const Call& input);
    void release(Draft& draft);
    void crash(Draft& draft, Local::Life life);
    void restart(Draft& draft);
    void takeInput(Draft& draft, const Call& input);
    void take(Draft& draft, Id cue, Id input = noId);
    Id idOf(Local local, Ids timers);

    std::optional<Tenure> tenure_;
    bool keepsOutputs_;
    Reactions* reactions_;
    Jury* jury_;
    Allowance* allowance_;
    std::vector<std::vector<Call>> inputs_;
    Pool<Id> lists_;
    Pool<Id> localIds_;
    std::pmr::deque<Local> locals_;
    Memo transitionIds_;
    std::pmr::deque<Transition> transitions_;
};

} // namespace lightcone::protocol::search
