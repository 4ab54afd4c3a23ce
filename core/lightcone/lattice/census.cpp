#include <lightcone/lattice/census.h>
#include <lightcone/lattice/cut_cursor.h>
#include <lightcone/lattice/cut_set.h>

#include <algorithm>
#include <ranges>

namespace lightcone::lattice {
namespace {

/// The lanes, in the smallest groups that no message leaves.
std::vector<std::vector<std::size_t>> talkingGroupsOf(const Execution& execution) {
    const CausalOrder& order = execution.order();
    std::vector<std::size_t> leaders(order.laneCount());
    std::ranges::copy(std::views::iota(std::size_t{0}, leaders.size()), leaders.begin());
    for (const auto [message, receiver] : execution.trace().receipts()) {
        const std::size_t kept = leaders[order.lane(order.sender(message))];
        if (const std::size_t joined = leaders[order.lane(receiver)]; joined != kept) {
            std::ranges::replace(leaders, joined, kept);
        }
    }
    std::vector<std::vector<std::size_t>> groups(leaders.size());
    for (std::size_t lane = 0; lane < leaders.size(); ++lane) {
        groups[leaders[lane]].push_back(lane);
    }
    std::erase_if(groups, [](const auto& lanes) { return lanes.empty(); });
    for (std::vector<std::size_t>& lanes : groups) {
        // The last axis is counted a stretch at a time, and the longest has the longest stretches.
        std::ranges::stable_sort(lanes, {}, [&](std::size_t lane) { return order.laneSize(lane); });
    }
    return groups;
}

/// It means nothing once the effort is over.
std::uint64_t countCutsOf(const Lattice& lattice, Effort& effort) {
    std::uint64_t cuts = 0;
    for (CutCursor cursor(lattice); !cursor.atEnd() && !effort.isOver(); cursor.advance()) {
        cuts += cursor.size();
        effort.spend(Effort::stepsFor(lattice.width()));
    }
    return cuts;
}

/// The cuts that hold the same number of events, each with the number of paths that lead to it.
class PathLevel {
public:
    /// That of the empty cut.
    explicit PathLevel(const Lattice& lattice) : lattice_(&lattice), cuts_(lattice.width()) {
        cuts_.add(std::vector<std::uint32_t>(lattice.width()));
    }

    [[nodiscard]] std::size_t size() const { return cuts_.size(); }
    [[nodiscard]] std::uint64_t stepsPerCut() const { return Effort::stepsFor(lattice_->width() + stride_); }
    [[nodiscard]] std::span<const Natural::Limb> pathsTo(std::size_t cut) const {
        return std::span(paths_).subspan(cut * stride_, stride_);
    }

    void follow(const PathLevel& before) {
        cuts_.clear(before.size());
        paths_.clear();
        stride_ = before.stride_ + (before.mayCarry() ? 1 : 0);
        std::vector<std::uint32_t> cut;
        for (std::size_t from = 0; from < before.size(); ++from) {
            cut.assign(before.cuts_[from].begin(), before.cuts_[from].end());
            for (std::size_t axis = 0; axis < cut.size(); ++axis) {
                if (lattice_->canAdvance(cut, axis)) {
                    ++cut[axis];
                    const std::size_t to = cuts_.add(cut);
                    --cut[axis];
                    paths_.resize(cuts_.size() * stride_);
                    Natural::add(std::span(paths_).subspan(to * stride_, stride_), before.pathsTo(from));
                }
            }
        }
    }

private:
    /// A cut of the next level adds up at most one number for each axis.
    [[nodiscard]] bool mayCarry() const {
        for (std::size_t cut = 0; cut < size(); ++cut) {
            if (pathsTo(cut).back() >= Natural::base / lattice_->width()) {
                return true;
            }
        }
        return false;
    }

    const Lattice* lattice_;
    CutSet cuts_;
    std::size_t stride_ = 1; ///< The limbs of each number.
    std::vector<Natural::Limb> paths_{1};
};

std::optional<Natural> countPathsOf(const Lattice& lattice, std::uint64_t cuts, Effort& effort) {
    PathLevel level(lattice);
    PathLevel next(lattice);
    for (std::size_t height = 0; height < lattice.height(); ++height) {
        // Numbers only grow, so this gives up as soon as the end is sure to be out of reach.
        if (!effort.affords(cuts * level.stepsPerCut())) {
            return std::nullopt;
        }
        effort.spend(level.size() * level.stepsPerCut());
        cuts -= level.size();
        next.follow(level);
        std::swap(level, next);
    }
    return Natural(level.pathsTo(0));
}

} // namespace

Census censusOf(const Execution& execution, const Limits& limits) {
    const CausalOrder& order = execution.order();
    if (order.sorted().size() > limits.countedEvents) {
        return {.passed = Census::Limit::Events};
    }
    if (order.sorted().size() * order.laneCount() > limits.cells) {
        return {.passed = Census::Limit::Cells};
    }
    // The cuts first: that is far quicker, and tells whether the paths are within reach.
    Natural cuts = 1;
    std::vector<std::pair<Lattice, std::uint64_t>> groups;
    std::vector<std::size_t> heights;
    std::uint64_t visits = 0;
    Effort forCuts(limits.countingSteps, limits);
    for (std::vector<std::size_t>& lanes : talkingGroupsOf(execution)) {
        Lattice lattice(execution, std::move(lanes));
        const std::uint64_t count = countCutsOf(lattice, forCuts);
        if (forCuts.isOver()) {
            return {.passed = Census::Limit::Steps};
        }
        cuts *= count;
        visits += count;
        heights.push_back(lattice.height());
        groups.emplace_back(std::move(lattice), count);
    }
    Natural paths = 1;
    Effort forPaths(limits.countingSteps, limits);
    for (const auto& [lattice, count] : groups) {
        const std::optional<Natural> own =
            visits <= limits.countingSteps ? countPathsOf(lattice, count, forPaths) : std::nullopt;
        if (!own) {
            return {.cuts = cuts, .passed = Census::Limit::Steps};
        }
        paths *= *own;
    }
    paths *= Natural::shuffles(heights);
    return {.cuts = cuts, .linearisations = paths};
}

} // namespace lightcone::lattice
