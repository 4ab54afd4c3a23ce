#include <lightcone/protocol/search/shortening.h>

namespace lightcone::protocol::search {
namespace {

/// Follows a schedule that has lost some moves, as nearly as it still can.
class Retrial {
public:
    Retrial(Model& model, const Bounds& bounds) : model_(&model), blank_(model.blank(bounds)) {}

    /// The moves that were made, if they break the property.
    std::optional<Schedule> follow(const Schedule& plan, std::size_t longest) {
        state_ = blank_;
        made_.clear();
        for (const Move planned : plan) {
            if (const std::optional<Move> move = nearestTo(planned)) {
                make(*move);
            }
            if (made_.size() >= state_.locals.size() && model_->brokenIn(state_) != nullptr) {
                return made_;
            }
        }
        while (model_->judgesEnds() && made_.size() <= longest) {
            if (model_->brokenAtEnd(state_) != nullptr) {
                return made_;
            }
            model_->listMoves(state_, moves_);
            const auto next = std::ranges::find_if(moves_, [](Move move) {
                return move.kind == Move::Kind::Deliver || move.kind == Move::Kind::Release ||
                       move.kind == Move::Kind::Timer;
            });
            if (next == moves_.end()) {
                break;
            }
            make(*next);
        }
        return {};
    }

private:
    void make(Move move) {
        model_->apply(state_, move);
        made_.push_back(move);
    }

    /// What a message says may have changed with the moves before it.
    std::optional<Move> nearestTo(Move planned) {
        if (planned.kind == Move::Kind::Start || planned.kind == Move::Kind::Input) {
            return planned;
        }
        model_->listMoves(state_, moves_);
        if (std::ranges::count(moves_, planned) > 0) {
            return planned;
        }
        if (!planned.takesMessage()) {
            return {};
        }
        const Cue wanted = model_->message(planned.what);
        std::optional<Move> nearest;
        for (const Move move : moves_) {
            if (move.kind == planned.kind && move.process == planned.process &&
                model_->message(move.what).from == wanted.from && model_->message(move.what).name == wanted.name) {
                nearest = move;
            }
        }
        return nearest;
    }

    Model* model_;
    State blank_;
    State state_;
    Schedule made_;
    std::vector<Move> moves_;
};

/// Fewer faults are better than fewer moves.
std::pair<std::ptrdiff_t, std::size_t> costOf(const Schedule& schedule) {
    return {std::ranges::count_if(schedule,
                                  [](Move move) {
                                      return move.kind == Move::Kind::Crash || move.kind == Move::Kind::Duplicate ||
                                             move.kind == Move::Kind::Lose;
                                  }),
            schedule.size()};
}

class Shortener {
public:
    Shortener(Model& model, const Bounds& bounds, Schedule& schedule)
        : retrial_(model, bounds), schedule_(&schedule), first_(model.starts().size()) {}

    void run() {
        for (auto before = std::pair<std::ptrdiff_t, std::size_t>(); before != costOf(*schedule_);) {
            before = costOf(*schedule_);
            for (std::size_t length = schedule_->size() / 2; length > 1; length /= 2) {
                dropStretches(length);
            }
            dropStretches(1);
            dropFaults();
            if (before == costOf(*schedule_) && schedule_->size() <= longestForPairs) {
                dropPairs();
            }
        }
    }

private:
    static constexpr std::size_t longestForPairs = 80;

    void adoptIfBetter(const Schedule& plan) {
        std::optional<Schedule> made = retrial_.follow(plan, 2 * schedule_->size());
        if (made && costOf(*made) < costOf(*schedule_)) {
            *schedule_ = std::move(*made);
        }
    }

    static Schedule without(Schedule plan, std::size_t from, std::size_t length) {
        const auto begin = plan.begin() + static_cast<std::ptrdiff_t>(from);
        plan.erase(begin, begin + static_cast<std::ptrdiff_t>(length));
        return plan;
    }

    void dropStretches(std::size_t length) {
        for (std::size_t end = schedule_->size(); end >= first_ + length;
             end = std::min(end - length, schedule_->size())) {
            adoptIfBetter(without(*schedule_, end - length, length));
        }
    }

    void dropFaults() {
        for (std::size_t index = first_; index < schedule_->size(); ++index) {
            if (const Move move = (*schedule_)[index]; move.takesMessage() && move.kind != Move::Kind::Deliver) {
                Schedule plan = *schedule_;
                plan[index].kind = Move::Kind::Deliver;
                adoptIfBetter(plan);
            }
        }
    }

    void dropPairs() {
        for (std::size_t later = first_; later < schedule_->size(); ++later) {
            for (std::size_t earlier = first_; earlier < later && later < schedule_->size(); ++earlier) {
                adoptIfBetter(without(without(*schedule_, later, 1), earlier, 1));
            }
        }
    }

    Retrial retrial_;
    Schedule* schedule_;
    std::size_t first_; ///< The starts stay.
};

} // namespace

void shorten(Model& model, const Bounds& bounds, Schedule& schedule) {
    Shortener(model, bounds, schedule).run();
}

} // namespace lightcone::protocol::search
