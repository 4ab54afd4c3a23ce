#pragma once

#include <lightcone/protocol/search/bags.h>

namespace lightcone::protocol::search {

/// Says when a search may make one move and ignore the others.
///
/// Steps of different processes commute. If an owed move also commutes with all that its own process could do before
/// it, and no judge minds its coming sooner, then any schedule can be rearranged to begin with it, and has the same end
/// and no fewer breaches. A script is opaque, so this is found out by trying both orders.
class Commutation {
public:
    Commutation(Model& model, Bags& bags);

    /// The bag holds what the move's process can receive after it.
    bool canGoFirst(const State& state, Move move, Id bag);

private:
    /// The move's process, after it has done other things instead.
    struct Detour {
        Id local = 0;
        Id bag = 0;
        Id timeouts = 0;
    };

    enum class Answer : std::uint8_t { Unknown, Pending, Yes, No };

    bool holdsOnEveryDetour(Move move, Detour start);
    /// Queues a detour unless it has been seen. False if it is known to fail.
    bool consider(Move move, Detour detour);
    bool holdsOn(Move move, Detour detour);
    bool commute(Id local, Move move, Move other);
    bool haveSameEffects(const std::array<const Transition*, 2>& one, const std::array<const Transition*, 2>& other);
    /// Null if the protocol fails on it, as it may: no schedule need lead there.
    const Transition* attempt(Id local, Move move);

    Model* model_;
    Bags* bags_;
    Memo subjects_; ///< Numbers a move together with a local state.
    Memo questions_;
    std::pmr::vector<Answer> answers_;
    std::vector<std::pair<Id, Detour>> pending_;
    Memo pairs_;
    Memo commutes_;
    Memo failures_;
    std::chrono::steady_clock::duration spentFailing_{};
};

} // namespace lightcone::protocol::search
