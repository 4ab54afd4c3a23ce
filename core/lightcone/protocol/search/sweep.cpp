#include <lightcone/protocol/search/sweep.h>

namespace lightcone::protocol::search {

Sweep::Sweep(Model& model, const State& start, bool reduces, SearchResult& result)
    : model_(&model), result_(&result), width_(reduces ? start.locals.size() : 0), bags_(model),
      commutation_(model, bags_), states_(model.allowance()), futures_(&model.allowance()), open_(&model.allowance()),
      moves_(&model.allowance()), gathered_(&model.allowance()), ends_(model.allowance()),
      endLocals_(&model.allowance()), current_(start) {
    open(idOf(current_));
}

std::optional<Failure> Sweep::advance(std::uint64_t until) {
    while (!open_.empty() && model_->allowance().work() < until) {
        Visit& visit = open_.back();
        if (visit.next == visit.moves) {
            close();
            continue;
        }
        next_ = current_;
        model_->apply(next_, moveOf(visit, visit.next++));
        model_->allowance().spend(1);
        const std::size_t known = states_.size();
        const Id id = idOf(next_);
        if (id < known) {
            comeBack(id);
        } else if (const Property* broken = model_->brokenIn(next_)) {
            return Failure{.property = broken, .schedule = path()};
        } else {
            std::swap(current_, next_);
            open(id);
        }
    }
    return {};
}

/// Ids are mostly small, so they are kept at seven bits to a byte.
Id Sweep::idOf(const State& state) {
    bytes_.resize(std::max(bytes_.size(), 5 * (5 + state.locals.size() + state.flight.size())));
    auto end = bytes_.begin();
    const auto put = [&](std::size_t number) {
        for (; number >= 0x80U; number >>= 7U) {
            *end++ = static_cast<std::uint8_t>(number | 0x80U);
        }
        *end++ = static_cast<std::uint8_t>(number);
    };
    put(state.verdict);
    put(state.left.losses);
    put(state.left.duplicates);
    put(state.left.crashes);
    put(state.left.timeouts);
    std::ranges::for_each(state.locals, put);
    std::ranges::for_each(state.flight, put);
    return states_.intern(std::span<const std::uint8_t>(bytes_.begin(), end));
}

void Sweep::load(Id id) {
    const std::span<const std::uint8_t> bytes = states_[id];
    auto place = bytes.begin();
    const auto take = [&] {
        Id number = 0;
        for (unsigned shift = 0;; shift += 7) {
            const Id byte = *place++;
            number |= (byte & 0x7FU) << shift;
            if (byte < 0x80U) {
                return number;
            }
        }
    };
    current_.verdict = take();
    current_.left = {.losses = take(), .duplicates = take(), .crashes = take(), .timeouts = take()};
    std::ranges::generate(current_.locals, take);
    current_.flight.clear();
    while (place != bytes.end()) {
        current_.flight.push_back(take());
    }
}

void Sweep::open(Id id) {
    ++result_->effort.states;
    if (model_->isQuiet(current_)) {
        noteQuiet();
    }
    model_->listMoves(current_, listed_);
    const std::uint32_t needed = width_ > 0 ? putLikelyMoveFirst() : 0;
    open_.push_back({.state = id, .moves = static_cast<std::uint32_t>(listed_.size()), .needed = needed});
    moves_.insert(moves_.end(), listed_.begin(), listed_.end());
    futures_.insert(futures_.end(), width_, Bags::anything);
    gathered_.insert(gathered_.end(), width_, Bags::empty);
}

void Sweep::noteQuiet() {
    if (model_->hasTimers(current_)) {
        result_->leftTimersSet = result_->leftTimersSet || current_.left.timeouts == 0;
        return;
    }
    result_->reachedAnEnd = true;
    std::vector<Id> outputs;
    outputs.reserve(current_.locals.size());
    for (const Id local : current_.locals) {
        outputs.push_back(model_->processes()[local].outputs);
    }
    const std::size_t known = ends_.size();
    const Id end = ends_.intern(outputs);
    if (end == known) {
        endLocals_.insert(endLocals_.end(), current_.locals.begin(), current_.locals.end());
    }
}

/// Judges by the messages that are in flight already.
std::uint32_t Sweep::putLikelyMoveFirst() {
    if (listed_.size() < 2 || current_.left.crashes > 0) {
        return 0;
    }
    inboxes_.assign(width_, Bags::empty);
    for (const Id message : current_.flight) {
        Id& inbox = inboxes_[model_->message(message).process];
        inbox = bags_.with(inbox, message);
    }
    const auto likely = std::ranges::find_if(listed_, [&](Move move) {
        const Id inbox = inboxes_[move.process];
        return move.isOwed() &&
               commutation_.canGoFirst(current_, move, move.takesMessage() ? bags_.without(inbox, move.what) : inbox);
    });
    if (likely == listed_.end()) {
        return 0;
    }
    // Whatever else can befall the same message goes with it.
    const auto rest = std::find_if(likely + 1, listed_.end(), [](Move move) {
        return move.kind != Move::Kind::Duplicate && move.kind != Move::Kind::Lose;
    });
    std::rotate(listed_.begin(), likely, rest);
    return static_cast<std::uint32_t>(rest - likely);
}

void Sweep::comeBack(Id from) {
    Visit& visit = open_.back();
    const Move move = moveOf(visit, visit.next - 1);
    const std::span<Id> gathered = std::span(gathered_).last(width_);
    for (std::size_t process = 0; process < width_; ++process) {
        if (gathered[process] != Bags::anything) {
            const Id later = futures_[(from * width_) + process];
            const bool receives = move.delivers() && move.process == process;
            gathered[process] = bags_.either(gathered[process], receives ? bags_.with(later, move.what) : later);
        }
    }
    if (visit.next == 1 && visit.needed > 0 &&
        commutation_.canGoFirst(current_, move, futures_[(from * width_) + move.process])) {
        moves_.resize(moves_.size() - visit.moves + visit.needed);
        visit.moves = visit.needed;
    }
}

void Sweep::close() {
    const Visit visit = open_.back();
    std::ranges::copy(std::span(gathered_).last(width_),
                      futures_.begin() + static_cast<std::ptrdiff_t>(visit.state * width_));
    gathered_.resize(gathered_.size() - width_);
    moves_.resize(moves_.size() - visit.moves);
    open_.pop_back();
    if (!open_.empty()) {
        load(open_.back().state);
        comeBack(visit.state);
    }
}

Schedule Sweep::path() const {
    Schedule schedule = model_->starts();
    std::size_t first = 0;
    for (const Visit& visit : open_) {
        schedule.push_back(moves_[first + visit.next - 1]);
        first += visit.moves;
    }
    return schedule;
}

std::vector<Outcome> Sweep::outcomes() const {
    std::vector<Outcome> outcomes(ends_.size());
    for (std::size_t index = 0; index < endLocals_.size(); ++index) {
        outcomes[index / current_.locals.size()].push_back(model_->processes().outputsOf(endLocals_[index]));
    }
    std::ranges::sort(outcomes, std::less());
    return outcomes;
}

} // namespace lightcone::protocol::search
