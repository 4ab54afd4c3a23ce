#include <lightcone/protocol/search/walker.h>

namespace lightcone::protocol::search {

Walker::Walker(Model& model, const State& start, Effort& effort)
    : model_(&model), effort_(&effort), camps_(&model.allowance()), places_(model.allowance()),
      campAt_(&model.allowance()), stories_(model.allowance()), placesOf_(&model.allowance()),
      here_{.state = start, .moves = model.starts()}, hears_(start.locals.size()) {
    pitchCamp();
}

std::optional<Failure> Walker::advance(std::uint64_t until) {
    while (model_->allowance().work() < until) {
        walk();
        if (broken_ != nullptr) {
            return Failure{.property = broken_, .schedule = path()};
        }
    }
    return {};
}

Id Walker::chooseCamp() {
    const std::pmr::vector<Id>& places = placesOf_[below(placesOf_.size())];
    return campAt_[places[below(places.size())]];
}

void Walker::walk() {
    ++effort_->walks;
    model_->allowance().spend(4);
    const Id camp = chooseCamp();
    here_ = camps_[camp];
    here_.parent = camp;
    here_.moves.clear();
    for (std::size_t episode = 0; episode < 4 && broken_ == nullptr && playEpisode(); ++episode) {
        pitchCamp();
    }
    if (model_->judgesEnds()) {
        drain();
    }
}

bool Walker::playEpisode() {
    model_->listMoves(here_.state, moves_);
    if (moves_.empty()) {
        return false;
    }
    const auto own = std::ranges::find_if_not(moves_, &Move::takesMessage);
    if (own != moves_.end() && below(8) > 0) {
        moves_.erase(moves_.begin(), own);
    }
    const Move opening = moves_[below(moves_.size())];
    const std::size_t chance = below(3);
    for (std::size_t process = 0; process < hears_.size(); ++process) {
        hears_[process] = process == opening.process || below(2) < chance;
    }
    fresh_.clear();
    make(opening);
    while (broken_ == nullptr && below(32) > 0) {
        model_->listMoves(here_.state, moves_);
        std::erase_if(moves_, [&](Move move) {
            return !move.takesMessage() || !hears_[move.process] ||
                   std::ranges::count(fresh_, model_->rankOf(move.what)) == 0;
        });
        if (moves_.empty()) {
            break;
        }
        make(moves_[below(moves_.size())]);
    }
    return true;
}

void Walker::drain() {
    for (std::size_t step = 0; step < 1000 && broken_ == nullptr; ++step) {
        model_->listMoves(here_.state, moves_);
        if (moves_.empty()) {
            break;
        }
        make(moves_[below(moves_.size())]);
    }
}

void Walker::make(Move move) {
    model_->allowance().spend(1 + moves_.size() / 8);
    here_.moves.push_back(move);
    ++here_.length;
    if (const Transition* transition = model_->apply(here_.state, move)) {
        for (const Id sent : transition->sends) {
            fresh_.push_back(model_->rankOf(sent));
        }
    }
    here_.story = here_.state.verdict;
    broken_ = model_->brokenIn(here_.state);
}

void Walker::pitchCamp() {
    const Id place = places_.intern(here_.state.locals);
    if (place < campAt_.size()) {
        return;
    }
    const Id story = stories_.intern({here_.story});
    placesOf_.resize(stories_.size());
    placesOf_[story].push_back(place);
    campAt_.push_back(static_cast<Id>(camps_.size()));
    camps_.push_back(here_);
    here_.parent = campAt_.back();
    here_.moves.clear();
}

Schedule Walker::path() const {
    Schedule schedule(here_.moves.rbegin(), here_.moves.rend());
    for (Id camp = here_.parent; camp != noId; camp = camps_[camp].parent) {
        schedule.insert(schedule.end(), camps_[camp].moves.rbegin(), camps_[camp].moves.rend());
    }
    std::ranges::reverse(schedule);
    return schedule;
}

} // namespace lightcone::protocol::search
