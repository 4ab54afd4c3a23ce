#include <lightcone/protocol/search/walker.h>

namespace lightcone::protocol::search {

Walker::Walker(Model& model, const State& start, Effort& effort)
    : model_(&model), effort_(&effort), start_(model, start), trail_(start_), hasInputs_(start.locals.size()),
      audience_(start.locals.size()) {
    model.listMoves(start, moves_);
    for (const Move move : moves_) {
        if (move.kind == Move::Kind::Input) {
            hasInputs_[move.process] = true;
        }
    }
}

std::optional<Failure> Walker::advance(std::uint64_t until) {
    while (broken_ == nullptr && model_->allowance().work() < until) {
        walk();
    }
    return broken_ != nullptr ? std::optional(Failure{.property = broken_, .schedule = trail_.moves()}) : std::nullopt;
}

void Walker::walk() {
    // Early luck decides much, so several short attempts do better than a long one.
    if (!camps_ || effort_->walks >= nextRound_) {
        camps_.emplace(*model_, start_);
        ++rounds_;
        nextRound_ += 10'000 + (5'000 * rounds_);
    }
    ++effort_->walks;
    model_->allowance().spend(4);
    trail_ = camps_->choose(dice_);
    for (bool goesOn = true; goesOn; goesOn = dice_.below(2) == 0) {
        if (!canGoOn()) {
            return;
        }
        playEpisode(*camps_);
    }
    if (dice_.below(model_->judgesEnds() ? 2 : 256) == 0) {
        roam();
    }
}

/// An opening that led to nothing new is often tried again, as a candidate that was refused stands again.
void Walker::playEpisode(Camps& camps) {
    Move opening = chooseOpening();
    chooseAudience(opening.process);
    for (int attempt = 0; attempt < 3; ++attempt) {
        const std::uint64_t story = trail_.story();
        playOut(opening);
        if (!canGoOn()) {
            return;
        }
        camps.offer(trail_, dice_);
        opening.what += opening.kind == Move::Kind::Input ? 1 : 0;
        if (trail_.story() != story || opening.takesMessage() || std::ranges::count(moves_, opening) == 0 ||
            dice_.below(4) == 0) {
            return;
        }
    }
}

/// Mostly at a process that the scenario gives inputs, and seldom a message that was left behind.
Move Walker::chooseOpening() {
    const bool takesOld = moves_.back().takesMessage() || dice_.below(32) == 0;
    Move opening;
    std::size_t total = 0;
    for (const Move move : moves_) {
        if (takesOld || !move.takesMessage()) {
            const std::size_t weight =
                (move.kind == Move::Kind::Crash ? 1U : 4U) * (hasInputs_[move.process] ? 10U : 1U);
            total += weight;
            opening = dice_.below(total) < weight ? move : opening;
        }
    }
    return opening;
}

/// Nobody else, a bare majority and everybody are the cases that protocols turn on.
void Walker::chooseAudience(std::size_t speaker) {
    std::size_t others = audience_.size() - 1;
    const std::array<std::size_t, 5> counts{0, audience_.size() / 2, audience_.size() / 2, others,
                                            dice_.below(audience_.size())};
    std::size_t wanted = counts.at(dice_.below(counts.size()));
    for (std::size_t process = 0; process < audience_.size(); ++process) {
        audience_[process] = process == speaker || dice_.below(others) < wanted;
        if (process != speaker) {
            --others;
            wanted -= audience_[process] ? 1 : 0;
        }
    }
}

void Walker::playOut(Move opening) {
    freshRanks_.clear();
    make(opening);
    while (dice_.below(64) > 0 && canGoOn()) {
        std::erase_if(moves_, [&](Move move) {
            return !move.takesMessage() || !audience_[move.process] ||
                   std::ranges::count(freshRanks_, model_->rankOf(move.what)) == 0;
        });
        if (moves_.empty()) {
            return;
        }
        make(moves_[dice_.below(moves_.size())]);
    }
}

/// Evenly at random, to an end if there is one near.
void Walker::roam() {
    for (int step = 0; step < 1'000 && canGoOn(); ++step) {
        make(moves_[dice_.below(moves_.size())]);
    }
}

void Walker::make(Move move) {
    for (const Id sent : trail_.extend(*model_, move)) {
        freshRanks_.push_back(model_->rankOf(sent));
    }
    broken_ = model_->brokenIn(trail_.state());
}

bool Walker::canGoOn() {
    model_->listMoves(trail_.state(), moves_);
    model_->allowance().spend(moves_.size() / 16);
    return broken_ == nullptr && !moves_.empty();
}

} // namespace lightcone::protocol::search
