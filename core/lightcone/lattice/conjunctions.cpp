#include <lightcone/lattice/conjunctions.h>

#include <algorithm>
#include <limits>

namespace lightcone::lattice {
namespace {

/// To avoid the condition, some process must stand in a gap, where its part is false, at every moment. It can hand
/// over to another's gap if that one can begin before its own has to end.
class GapRelay {
public:
    GapRelay(const Lattice& lattice, const Condition::Conjuncts& parts) : lattice_(&lattice), axes_(parts.size()) {
        for (std::size_t axis = 0; axis < parts.size(); ++axis) {
            std::vector<Gap>& gaps = axes_[axis].gaps;
            for (std::uint32_t count = 0; count < parts[axis].size(); ++count) {
                if (parts[axis][count]) {
                    continue;
                }
                if (gaps.empty() || gaps.back().last + 1 != count) {
                    gaps.push_back({.axis = axis, .first = count});
                }
                gaps.back().last = count;
            }
        }
    }

    /// Those that lead to a gap that lasts to the end of its lane, if one can be reached.
    std::optional<std::vector<EventId>> milestones() && {
        std::size_t turn = 0;
        for (std::size_t before = unreached; before != turn;) {
            before = turn;
            for (Axis& axis : axes_) {
                for (; axis.reached < axis.gaps.size() && isReachable(axis.gaps[axis.reached]); ++axis.reached) {
                    Gap& gap = axis.gaps[axis.reached];
                    gap.turn = gap.first == 0 ? 0 : turn + 1;
                    ++turn;
                    if (gap.last == lattice_->length(gap.axis)) {
                        return milestonesTo(gap);
                    }
                }
            }
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t unreached = std::numeric_limits<std::size_t>::max();

    struct Gap {
        std::size_t axis = 0;
        std::uint32_t first = 0;
        std::uint32_t last = 0;
        std::size_t turn = unreached; ///< When it was reached; 0 for those that the run begins in.
    };
    struct Axis {
        std::vector<Gap> gaps;
        std::size_t reached = 0; ///< Whatever reaches a gap reaches those before it on its axis.
    };

    [[nodiscard]] bool isReachable(const Gap& gap) const {
        const Counts past = lattice_->past(gap.axis, gap.first);
        return gap.first == 0 || std::ranges::any_of(axes_, [&](const Axis& other) {
                   return other.reached > 0 && other.gaps[other.reached - 1].last >= past[other.gaps.front().axis];
               });
    }

    /// Each gap is taken over from the earliest reached that can hand over to it. So no milestone has the end of a
    /// later gap in its past, or that gap would have been taken over from an earlier one.
    [[nodiscard]] std::vector<EventId> milestonesTo(Gap gap) const {
        std::vector<EventId> events;
        while (gap.first > 0) {
            events.push_back(lattice_->event(gap.axis, gap.first));
            const Counts past = lattice_->past(gap.axis, gap.first);
            for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
                const auto giver = std::ranges::lower_bound(axes_[axis].gaps, past[axis], {}, &Gap::last);
                if (giver != axes_[axis].gaps.end() && giver->turn < gap.turn) {
                    gap = *giver;
                }
            }
        }
        std::ranges::reverse(events);
        return events;
    }

    const Lattice* lattice_;
    std::vector<Axis> axes_;
};

} // namespace

/// A process whose part is false must move on, and takes along all that its next event knows of.
std::optional<std::vector<std::uint32_t>> leastCutWhere(const Lattice& lattice, const Condition::Conjuncts& parts) {
    std::vector<std::uint32_t> cut(lattice.width());
    for (std::size_t axis = 0; axis < cut.size();) {
        if (parts[axis][cut[axis]]) {
            ++axis;
        } else if (cut[axis] == lattice.length(axis)) {
            return std::nullopt;
        } else {
            std::ranges::transform(cut, lattice.past(axis, cut[axis] + 1), cut.begin(), std::ranges::max);
            axis = 0;
        }
    }
    return cut;
}

std::optional<std::vector<EventId>> relayAvoiding(const Lattice& lattice, const Condition::Conjuncts& parts) {
    return GapRelay(lattice, parts).milestones();
}

} // namespace lightcone::lattice
