#include <lightcone/protocol/search/commutation.h>

namespace lightcone::protocol::search {
namespace {

constexpr std::size_t mostDetours = 5'000;
constexpr Id mostTimeoutsTried = 15; ///< Four bits.
/// A script that loops for ever takes seconds to fail, which is too dear for a guess.
constexpr std::chrono::seconds mostTimeFailing{1};

bool canMake(const Local& local, Move move) {
    return move.takesMessage() || std::ranges::count(local.ownMoves, move.key()) > 0;
}

} // namespace

Commutation::Commutation(Model& model, Bags& bags)
    : model_(&model), bags_(&bags), subjects_(model.allowance()), questions_(model.allowance()),
      answers_(&model.allowance()), pairs_(model.allowance()), commutes_(model.allowance()),
      failures_(model.allowance()) {}

bool Commutation::canGoFirst(const State& state, Move move, Id bag) {
    if (!move.isOwed() || bag == Bags::anything || state.left.crashes > 0 || spentFailing_ > mostTimeFailing) {
        return false;
    }
    auto timeouts = static_cast<Id>(state.left.timeouts);
    if (model_->isSynchronous()) {
        // No timer fires before a message that is in flight. What another move sends could stop anyone's timer.
        if (timeouts > 0 && !move.takesMessage()) {
            return false;
        }
        timeouts = 0;
    }
    return timeouts <= mostTimeoutsTried &&
           holdsOnEveryDetour(move, {.local = state.locals[move.process], .bag = bag, .timeouts = timeouts});
}

bool Commutation::holdsOnEveryDetour(Move move, Detour start) {
    pending_.clear();
    bool holds = consider(move, start);
    std::size_t done = 0;
    for (; holds && done < pending_.size(); ++done) {
        holds = done < mostDetours && holdsOn(move, pending_[done].second);
    }
    for (const auto& [question, detour] : pending_) {
        answers_[question] = holds ? Answer::Yes : Answer::Unknown;
    }
    if (!holds && done > 0) {
        answers_[pending_.front().first] = Answer::No;
        answers_[pending_[done - 1].first] = Answer::No;
    }
    return holds;
}

bool Commutation::consider(Move move, Detour detour) {
    model_->allowance().spend(1);
    const Id subject = subjects_.numberOf(move.key(), detour.local);
    const Id question = questions_.numberOf(subject, (detour.bag << 4U) | detour.timeouts);
    if (question == answers_.size()) {
        answers_.push_back(Answer::Unknown);
    }
    if (answers_[question] == Answer::Unknown) {
        answers_[question] = Answer::Pending;
        pending_.emplace_back(question, detour);
    }
    return answers_[question] != Answer::No;
}

bool Commutation::holdsOn(Move move, Detour detour) {
    const Transition* direct = attempt(detour.local, move);
    if (direct == nullptr || direct->races) {
        return false;
    }
    const auto holdsAfter = [&](Move other, Id bag, Id timeouts) {
        return commute(detour.local, move, other) &&
               consider(
                   move,
                   {.local = model_->processes().after(detour.local, other).local, .bag = bag, .timeouts = timeouts});
    };
    const Local& local = model_->processes()[detour.local];
    const auto holdsAfterOwn = [&](Id key) {
        const Move other = local.moveOf(key);
        const Id fired = other.kind == Move::Kind::Timer ? 1 : 0;
        return other == move || fired > detour.timeouts || holdsAfter(other, detour.bag, detour.timeouts - fired);
    };
    const auto holdsAfterMessage = [&](Id message) {
        const bool isBehind = move.takesMessage() && model_->rankOf(message) == model_->rankOf(move.what);
        return isBehind || holdsAfter({.kind = Move::Kind::Deliver, .process = move.process, .what = message},
                                      bags_->without(detour.bag, message), detour.timeouts);
    };
    return std::ranges::all_of(local.ownMoves, holdsAfterOwn) &&
           std::ranges::all_of(bags_->messagesIn(detour.bag), holdsAfterMessage);
}

bool Commutation::commute(Id local, Move move, Move other) {
    const auto inOrder = [&](Move first, Move second) -> std::array<const Transition*, 2> {
        const Transition* step = attempt(local, first);
        const bool goesOn = step != nullptr && canMake(model_->processes()[step->local], second);
        return {step, goesOn ? attempt(step->local, second) : nullptr};
    };
    const Id pair = pairs_.numberOf(std::min(move.key(), other.key()), std::max(move.key(), other.key()));
    return commutes_.get(local, pair,
                         [&] { return haveSameEffects(inOrder(move, other), inOrder(other, move)) ? 1U : 0U; }) == 1;
}

bool Commutation::haveSameEffects(const std::array<const Transition*, 2>& one,
                                  const std::array<const Transition*, 2>& other) {
    if (one[1] == nullptr || other[1] == nullptr || one[1]->local != other[1]->local) {
        return false;
    }
    const auto joined = [](Ids first, Ids second) {
        std::vector<Id> both(first.begin(), first.end());
        both.insert(both.end(), second.begin(), second.end());
        return both;
    };
    const auto sendsOf = [&](const std::array<const Transition*, 2>& steps) {
        std::vector<Id> sends = joined(steps[0]->sends, steps[1]->sends);
        std::ranges::stable_sort(sends, {}, [&](Id message) { return model_->rankOf(message); });
        return sends;
    };
    return sendsOf(one) == sendsOf(other) &&
           joined(one[0]->observations, one[1]->observations) == joined(other[0]->observations, other[1]->observations);
}

const Transition* Commutation::attempt(Id local, Move move) {
    if (const Transition* known = model_->processes().knownAfter(local, move)) {
        return known;
    }
    if (failures_.find(local, move.key()) != noId) {
        return nullptr;
    }
    const auto began = std::chrono::steady_clock::now();
    try {
        return &model_->processes().after(local, move);
    } catch (const Interruption&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        spentFailing_ += std::chrono::steady_clock::now() - began;
        failures_.get(local, move.key(), [] { return 1U; });
        return nullptr;
    }
}

} // namespace lightcone::protocol::search
