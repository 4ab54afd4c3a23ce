#pragma once

#include <lightcone/protocol/search/camps.h>

namespace lightcone::protocol::search {

/// Looks for deep failures by seeded random walks.
///
/// Moves picked evenly at random seldom let anything finish. So a walk is a few episodes: something happens at one
/// process, and what follows from it is played out among some of the others, while all else stays in flight.
class Walker {
public:
    Walker(Model& model, const State& start, Effort& effort);

    /// Walks until the allowance's work reaches that much, or it finds a failure.
    std::optional<Failure> advance(std::uint64_t until);

private:
    void walk();
    void playEpisode(Camps& camps);
    Move chooseOpening();
    void chooseAudience(std::size_t speaker);
    void playOut(Move opening);
    void roam();
    void make(Move move);
    /// Lists the moves. False if there are none, or a property is broken.
    bool canGoOn();

    Model* model_;
    Effort* effort_;
    Trail start_;
    Trail trail_;
    Dice dice_;
    std::optional<Camps> camps_;
    std::uint64_t nextRound_ = 0; ///< After this many walks, it starts afresh.
    std::uint64_t rounds_ = 0;
    const Property* broken_ = nullptr;
    std::vector<bool> hasInputs_;
    std::vector<bool> audience_;
    std::vector<Id> freshRanks_; ///< Of the messages that this episode has sent.
    std::vector<Move> moves_;
};

} // namespace lightcone::protocol::search
