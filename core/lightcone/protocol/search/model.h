#pragma once

#include <lightcone/protocol/search/processes.h>

namespace lightcone::protocol::search {

/// The whole system at one moment. Equal systems have equal states.
struct State {
    Id verdict = 0; ///< The jury's state.
    Bounds left;
    std::vector<Id> locals;
    /// Messages. On FIFO channels they are by channel, and the oldest first; on others, by id.
    std::vector<Id> flight;
};

/// A scenario without its times: the moves that each state allows, and where they lead.
class Model {
public:
    /// A move means the same in all models of a scenario that share their reactions.
    Model(const Scenario& scenario, Reactions& reactions, std::vector<const Property*> properties, bool keepsOutputs);
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    [[nodiscard]] bool isFifo() const { return isFifo_; }
    [[nodiscard]] bool isSynchronous() const { return isSynchronous_; }
    [[nodiscard]] bool judgesEnds() const { return jury_.judgesEnds(); }
    [[nodiscard]] const Cue& message(Id id) const { return reactions_->cue(id); }
    [[nodiscard]] const Reactions& reactions() const { return *reactions_; }
    [[nodiscard]] Processes& processes() { return processes_; }
    [[nodiscard]] Allowance& allowance() { return *allowance_; }
    /// Messages of equal rank cannot overtake each other.
    [[nodiscard]] Id rankOf(Id id) const { return isFifo_ ? (message(id).process << 16U) | message(id).from : id; }

    /// Before any process has started.
    State blank(const Bounds& bounds);
    [[nodiscard]] Schedule starts() const;
    /// Replaces `moves`. The duplicate and the loss of a message come right after its delivery.
    void listMoves(const State& state, std::vector<Move>& moves) const;
    /// Null for a loss.
    const Transition* apply(State& state, Move move);

    /// Nothing is left to happen but timers, and crashes and restarts that need not.
    [[nodiscard]] bool isQuiet(const State& state) const;
    [[nodiscard]] bool hasTimers(const State& state) const;
    /// By now or, if this is an end, at the end. Null if none is.
    [[nodiscard]] const Property* brokenIn(const State& state) const;
    /// As if no input were left.
    [[nodiscard]] const Property* brokenAtEnd(const State& state) const;

private:
    std::size_t count_;
    bool isFifo_;
    bool isSynchronous_;
    Allowance* allowance_;
    Reactions* reactions_;
    Jury jury_;
    Processes processes_;
};

} // namespace lightcone::protocol::search
