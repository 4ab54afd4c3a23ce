#pragma once

#include <lightcone/protocol/search/trail.h>

#include <random>

namespace lightcone::protocol::search {

/// The same numbers on every machine, which the standard's distributions are not.
class Dice {
public:
    std::size_t below(std::size_t count) { return engine_() % count; }

private:
    std::mt19937_64 engine_{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp): a search must be repeatable.
};

/// Places for walks to set out from: a thrifty trail for each story that has been seen.
class Camps {
public:
    Camps(Model& model, const Trail& start);

    /// Favours those that are seldom reached, seldom left and have much still to spend.
    const Trail& choose(Dice& dice);
    void offer(const Trail& trail, Dice& dice);

private:
    struct Camp {
        Trail trail;
        std::size_t leastSpent = 0;
        std::size_t uses = 0;
    };

    Id placeOf(const Trail& trail);

    Model* model_;
    Pool<std::uint64_t> places_;
    std::vector<Camp> camps_;
    std::vector<std::uint64_t> row_;
};

} // namespace lightcone::protocol::search
