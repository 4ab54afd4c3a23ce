#include <lightcone/lattice/conjunctions.h>
#include <lightcone/lattice/cut_cursor.h>
#include <lightcone/lattice/cut_set.h>
#include <lightcone/lattice/detection.h>

#include <algorithm>

namespace lightcone::lattice {
namespace {

/// Visits cuts, for a condition that has no quicker way.
class CutSearch {
public:
    CutSearch(const Lattice& lattice, const Condition& condition, const Limits& limits)
        : lattice_(&lattice), condition_(&condition), limits_(&limits),
          stepsPerCut_(Effort::stepsFor(lattice.width() + condition.size())) {}

    Detection run() && {
        // The order by true time is the likeliest to matter, and settles one of the two questions whatever it shows.
        if (!holdsByTrueTime()) {
            found_.avoiding = orderThrough(lattice_->execution(), {});
            found_.definitely = false;
            seekWitness();
        } else {
            seekAvoidingPath();
        }
        return std::move(found_);
    }

private:
    bool holdsAt(Counts cut) { return condition_->holds(cut, scratch_); }

    void take(Counts witness) {
        found_.possibly = true;
        found_.witness = lattice_->whole(witness);
    }

    bool holdsByTrueTime() {
        const Execution& execution = lattice_->execution();
        const std::vector<std::size_t>& lanes = condition_->lanes();
        std::vector<std::uint32_t> cut(lanes.size());
        bool holds = holdsAt(cut);
        const std::span<const EventId> events = execution.timeline().events();
        for (auto event = events.begin(); event != events.end() && !holds; ++event) {
            const auto lane = std::ranges::lower_bound(lanes, execution.order().lane(*event));
            if (lane != lanes.end() && *lane == execution.order().lane(*event)) {
                ++cut[lane - lanes.begin()];
                holds = holdsAt(cut);
            }
        }
        if (holds) {
            take(cut);
        }
        return holds;
    }

    void seekWitness() {
        Effort effort(limits_->countingSteps, *limits_);
        for (CutCursor cursor(*lattice_); !cursor.atEnd(); cursor.advance()) {
            effort.spend(cursor.size() * stepsPerCut_);
            if (effort.isOver() || found_.witness) {
                return;
            }
            cursor.forEach([this](Counts cut) {
                if (!found_.witness && holdsAt(cut)) {
                    take(cut);
                }
            });
        }
        found_.possibly = found_.witness.has_value();
    }

    /// Depth first, through the cuts where the condition is false.
    void seekAvoidingPath() {
        Effort effort(limits_->searchSteps, *limits_);
        std::vector<std::uint32_t> cut(lattice_->width());
        std::vector<std::uint32_t> full(cut.size());
        for (std::size_t axis = 0; axis < full.size(); ++axis) {
            full[axis] = lattice_->length(axis);
        }
        if (holdsAt(cut) || holdsAt(full)) {
            found_.definitely = true;
            return;
        }
        CutSet seen(cut.size());
        std::vector<std::size_t> taken; // The axis of each step so far.
        std::size_t axis = 0;           // The next to try.
        while (taken.size() < lattice_->height() && !effort.isOver()) {
            if (axis < cut.size() && !lattice_->canAdvance(cut, axis)) {
                ++axis;
            } else if (axis < cut.size()) {
                ++cut[axis];
                taken.push_back(axis);
                const std::size_t known = seen.size();
                const bool isNew = seen.add(cut) == known;
                effort.spend(isNew ? stepsPerCut_ : 0);
                axis = isNew && !holdsAt(cut) ? 0 : cut.size(); // A dead end has nothing to try.
            } else if (!taken.empty()) {
                --cut[taken.back()];
                axis = taken.back() + 1;
                taken.pop_back();
            } else {
                found_.definitely = true;
                return;
            }
        }
        if (taken.size() == lattice_->height()) {
            avoidAlong(taken);
        }
    }

    void avoidAlong(std::span<const std::size_t> axes) {
        std::vector<std::uint32_t> cut(lattice_->width());
        std::vector<EventId> events;
        for (const std::size_t axis : axes) {
            ++cut[axis];
            events.push_back(lattice_->event(axis, cut[axis]));
        }
        found_.definitely = false;
        found_.avoiding = orderThrough(lattice_->execution(), events);
    }

    const Lattice* lattice_;
    const Condition* condition_;
    const Limits* limits_;
    std::uint64_t stepsPerCut_;
    std::vector<Datum> scratch_;
    Detection found_;
};

Detection detectConjunction(const Lattice& lattice, const Condition::Conjuncts& parts) {
    const std::optional<std::vector<std::uint32_t>> least = leastCutWhere(lattice, parts);
    const std::optional<std::vector<EventId>> milestones = relayAvoiding(lattice, parts);
    return {.possibly = least.has_value(),
            .definitely = !milestones,
            .witness = least ? std::optional(lattice.whole(*least)) : std::nullopt,
            .avoiding = milestones ? std::optional(orderThrough(lattice.execution(), *milestones)) : std::nullopt};
}

} // namespace

Detection detect(const Execution& execution, const Condition& condition, const Limits& limits) {
    if (execution.order().sorted().size() * condition.lanes().size() > limits.cells) {
        return {};
    }
    const Lattice lattice(execution, condition.lanes());
    const std::optional<Condition::Conjuncts> parts = condition.conjuncts();
    return parts ? detectConjunction(lattice, *parts) : CutSearch(lattice, condition, limits).run();
}

} // namespace lightcone::lattice
