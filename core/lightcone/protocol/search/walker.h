#pragma once

#include <lightcone/protocol/search/model.h>

#include <random>

namespace lightcone::protocol::search {

/// Looks for deep failures by seeded random walks.
class Walker {
public:
    Walker(Model& model, const State& start, Effort& effort);

    /// Walks until the allowance's work reaches that much, or it finds a failure.
    std::optional<Failure> advance(std::uint64_t until);

private:
    struct Camp {
        State state;
        Id parent = noId;
        Schedule moves;
        Id length = 0;
        std::uint64_t story = 0;
        Id walks = 0;
    };

    std::size_t below(std::size_t count) { return random_() % count; }
    Id chooseCamp();
    void walk();
    bool playEpisode();
    void drain();
    void make(Move move);
    void pitchCamp();
    [[nodiscard]] Schedule path() const;

    Model* model_;
    Effort* effort_;
    std::mt19937_64 random_;
    std::pmr::deque<Camp> camps_;
    Pool<Id> places_;
    std::pmr::vector<Id> campAt_;
    Pool<std::uint64_t> stories_;
    std::pmr::vector<std::pmr::vector<Id>> placesOf_;
    Camp here_;
    const Property* broken_ = nullptr;
    std::vector<Move> moves_;
    std::vector<Id> fresh_;
    std::vector<bool> hears_;
};

} // namespace lightcone::protocol::search
