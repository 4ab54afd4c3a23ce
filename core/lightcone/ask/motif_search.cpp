#include <lightcone/ask/motif_search.h>

#include <algorithm>

namespace lightcone::ask {
namespace {

/// Places one step after another along the motif's walk, and goes back where none fits.
class MotifSearch {
public:
    MotifSearch(const Execution& execution, const Motif& motif, const MotifTerms& terms)
        : execution_(&execution), order_(&execution.order()), motif_(&motif), terms_(&terms), walk_(motif.walk()),
          choices_(walk_.size()), placed_(motif.steps.size()), endsBefore_(order_->eventIdLimit()),
          triesLeft_((triesForOne * 100) + (execution.trace().eventCount() * triesForEachEvent)) {
        for (const EventId event : order_->sorted()) {
            const EventId previous = order_->previous(event);
            endsBefore_[event] = previous ? endsUpTo(previous) : 0;
        }
        for (const Motif::Step& step : motif.steps) {
            sorts_.emplace_back(step.isQuiet,
                                terms.likeness != nullptr ? terms.likeness->find(step.words) : Likeness::Kind());
        }
    }

    Instances run(const std::stop_token& stop) && {
        for (const EventId first : execution_->timeline().events()) {
            if (stop.stop_requested() || triesLeft_ == 0) {
                found_.cutShort();
                break;
            }
            if (isOfSort(first, sorts_.front()) && completes(first)) {
                found_.add(placed_, execution_->timeline());
            }
        }
        found_.settle(execution_->timeline());
        return std::move(found_);
    }

private:
    /// So that one knot does not use up what the rest of the run needs.
    static constexpr std::size_t triesForOne = 50'000;
    static constexpr std::size_t triesForEachEvent = 40;

    /// Whether it is quiet, and its kind if labels count.
    using Sort = std::pair<bool, Likeness::Kind>;
    struct Choice {
        std::span<const EventId> left;
        bool isBackward = false;
        std::vector<EventId> neighbours;

        EventId take() {
            const EventId event = isBackward ? left.back() : left.front();
            left = left.subspan(isBackward ? 0 : 1, left.size() - 1);
            return event;
        }
    };

    [[nodiscard]] std::uint32_t endsUpTo(EventId event) const {
        return endsBefore_[event] + (isQuiet(*order_, event) ? 0 : 1);
    }

    [[nodiscard]] bool isOfSort(EventId event, Sort sort) const {
        return (terms_->likeness == nullptr || terms_->likeness->of(event) == sort.second) &&
               isQuiet(*order_, event) == sort.first;
    }

    std::span<const EventId> eventsOf(Sort sort, std::size_t lane) {
        const auto [listed, isNew] = lists_.try_emplace({sort, lane});
        if (isNew) {
            std::ranges::copy_if(execution_->trace().lane(lane).events, std::back_inserter(listed->second),
                                 [&](EventId event) { return isOfSort(event, sort); });
        }
        return listed->second;
    }

    [[nodiscard]] bool isNear(const Motif::Link& link, EventId from, EventId to) const {
        return order_->position(from) < order_->position(to) &&
               endsBefore_[to] - endsUpTo(from) <= link.gap + terms_->leeway;
    }

    [[nodiscard]] bool holds(const Motif::Link& link, EventId from, EventId to) const {
        return link.isArrow ? std::ranges::any_of(order_->receives(to),
                                                  [&](MessageId message) { return order_->sender(message) == from; })
                            : isNear(link, from, to);
    }

    [[nodiscard]] bool fits(std::size_t step) const {
        const EventId event = placed_[step];
        for (std::size_t other = 0; other < placed_.size(); ++other) {
            const bool sharesRole = motif_->steps[other].role == motif_->steps[step].role;
            if (placed_[other] && sharesRole != (order_->lane(placed_[other]) == order_->lane(event))) {
                return false;
            }
        }
        return isOfSort(event, sorts_[step]) && std::ranges::all_of(motif_->links, [&](const Motif::Link& link) {
                   return (link.from != step && link.to != step) || !placed_[link.from] || !placed_[link.to] ||
                          holds(link, placed_[link.from], placed_[link.to]);
               });
    }

    void offer(std::size_t depth) {
        const std::size_t step = walk_[depth].first;
        const Motif::Link& link = walk_[depth].second;
        const bool isForward = link.to == step;
        const EventId known = placed_[isForward ? link.from : link.to];
        Choice& choice = choices_[depth];
        choice.isBackward = !link.isArrow && !isForward;
        if (link.isArrow) {
            readNeighbours(*order_, known, isForward, choice.neighbours);
            choice.left = choice.neighbours;
            return;
        }
        const std::span<const EventId> all = eventsOf(sorts_[step], order_->lane(known));
        const auto split = std::ranges::partition_point(all, [&](EventId event) {
            return order_->position(event) < order_->position(known) + (isForward ? 1 : 0);
        });
        if (isForward) {
            choice.left = {split, std::partition_point(split, all.end(),
                                                       [&](EventId event) { return isNear(link, known, event); })};
        } else {
            choice.left = {
                std::partition_point(all.begin(), split, [&](EventId event) { return !isNear(link, event, known); }),
                split};
        }
    }

    [[nodiscard]] bool isWanted() const {
        const std::optional<EventSet>& touches = terms_->touches;
        return !touches || std::ranges::any_of(placed_, [&](EventId event) { return touches->contains(event); });
    }

    bool completes(EventId first) {
        std::ranges::fill(placed_, EventId());
        placed_.front() = first;
        if (walk_.empty()) {
            return isWanted();
        }
        std::size_t depth = 0;
        offer(depth);
        for (std::size_t tries = std::min(triesForOne, triesLeft_); tries > 0; --tries, --triesLeft_) {
            const std::size_t step = walk_[depth].first;
            const bool isLast = depth + 1 == walk_.size();
            placed_[step] = choices_[depth].left.empty() ? EventId() : choices_[depth].take();
            if (!placed_[step] && depth == 0) {
                return false;
            }
            if (!placed_[step]) {
                --depth;
            } else if (!isLast && fits(step)) {
                offer(++depth);
            } else if (isLast && fits(step) && isWanted()) {
                return true;
            }
        }
        found_.cutShort();
        return false;
    }

    const Execution* execution_;
    const CausalOrder* order_;
    const Motif* motif_;
    const MotifTerms* terms_;
    std::vector<std::pair<std::size_t, Motif::Link>> walk_;
    std::vector<Choice> choices_;
    std::vector<EventId> placed_;
    std::vector<Sort> sorts_;
    std::map<std::pair<Sort, std::size_t>, std::vector<EventId>> lists_;
    Table<EventId, std::uint32_t> endsBefore_; ///< Ends of arrows earlier on its lane.
    std::size_t triesLeft_;
    Instances found_;
};

} // namespace

Instances findMotif(const Execution& execution, const Motif& motif, const MotifTerms& terms,
                    const std::stop_token& stop) {
    return MotifSearch(execution, motif, terms).run(stop);
}

} // namespace lightcone::ask
