#include <lightcone/protocol/search/camps.h>

namespace lightcone::protocol::search {
namespace {

// Together they keep the camps within some tens of megabytes.
constexpr std::size_t mostCamps = 10'000;
constexpr std::size_t longestTrail = 500;

} // namespace

Camps::Camps(Model& model, const Trail& start) : model_(&model), places_(model.allowance()), camps_{{.trail = start}} {
    placeOf(start);
}

const Trail& Camps::choose(Dice& dice) {
    const auto scoreOf = [](const Camp& camp) { return static_cast<double>(camp.uses + 1) * camp.trail.handicap(); };
    Camp* best = &camps_[dice.below(camps_.size())];
    for (int rival = 1; rival < 16; ++rival) {
        Camp& other = camps_[dice.below(camps_.size())];
        best = scoreOf(other) < scoreOf(*best) ? &other : best;
    }
    ++best->uses;
    return best->trail;
}

void Camps::offer(const Trail& trail, Dice& dice) {
    if (camps_.size() == mostCamps || trail.moves().size() + trail.state().flight.size() > longestTrail) {
        return;
    }
    const Id place = placeOf(trail);
    if (place == camps_.size()) {
        camps_.push_back({.trail = trail, .leastSpent = trail.spent()});
        return;
    }
    Camp& camp = camps_[place];
    if (trail.spent() < camp.leastSpent) {
        camp = {.trail = trail, .leastSpent = trail.spent()};
    } else if (place > 0 && trail.spent() <= camp.leastSpent + 1) {
        // A story hides much, so a trail that tells it may be a dead end. Others take its place now and then.
        ++camp.uses;
        if (dice.below(4) == 0) {
            camp.trail = trail;
        }
    }
}

Id Camps::placeOf(const Trail& trail) {
    row_.clear();
    for (const Id id : trail.state().locals) {
        const Local& local = model_->processes()[id];
        row_.push_back((std::uint64_t{local.nextInput} << 8U) | static_cast<std::uint64_t>(local.life));
    }
    std::ranges::sort(row_);
    row_.push_back(trail.story());
    return places_.intern(row_);
}

} // namespace lightcone::protocol::search
