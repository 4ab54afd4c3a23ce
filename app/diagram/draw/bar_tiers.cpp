#include "diagram/draw/bar_tiers.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace lightcone {

BarTiers::BarTiers(const Analysis& analysis) : deepest(analysis.trace().laneCount()) {
    const CausalOrder& order = analysis.order();
    for (const auto& [event, look] : analysis.trace().eventLooks()) {
        for (const Bar& bar : look.bars) {
            entries.push_back({.event = event, .bar = &bar});
        }
    }
    std::ranges::stable_sort(entries, {}, [&](const Entry& entry) { return order.position(entry.event); });
    struct Line {
        std::multimap<std::size_t, std::size_t> tiersByEnd; ///< Of the bars that are open.
        std::set<std::size_t> freed;
    };
    std::vector<Line> lines(deepest.size());
    for (Entry& entry : entries) {
        const std::size_t lane = order.lane(entry.event);
        auto& [open, freed] = lines[lane];
        for (; !open.empty() && open.begin()->first <= order.position(entry.event); open.erase(open.begin())) {
            freed.insert(open.begin()->second);
        }
        entry.tier = freed.empty() ? open.size() : freed.extract(freed.begin()).value();
        open.emplace(entry.bar->until ? order.position(entry.bar->until) : std::numeric_limits<std::size_t>::max(),
                     entry.tier);
        deepest[lane] = std::max(deepest[lane], entry.tier);
    }
    std::ranges::stable_sort(entries, {}, &Entry::tier);
}

double BarTiers::halfThickness(std::size_t lane, std::size_t tier) const {
    constexpr double usual = 6;
    constexpr double thinnest = 2.5;
    constexpr double thickest = 12; // Labels begin beyond it.
    constexpr double step = 3;
    const auto inner = static_cast<double>(deepest[lane]);
    const double outermost = std::min(usual + (step * inner), thickest);
    return outermost - (static_cast<double>(tier) * std::min(step, (thickest - thinnest) / std::max(inner, 1.0)));
}

} // namespace lightcone
