#include "diagram/draw/highlight.h"

namespace lightcone {

Highlight Highlight::of(const Analysis& analysis, std::vector<EventId> picked) {
    Highlight highlight{.picked = std::move(picked)};
    if (highlight.picked.empty()) {
        return highlight;
    }
    const EventId first = highlight.picked.front();
    const EventId last = highlight.picked.back();
    highlight.cones.emplace(analysis.order(), first);
    if (highlight.relationOf(last) == Relation::After) {
        highlight.chain = shortestChain(analysis.order(), first, last);
    } else if (highlight.relationOf(last) == Relation::Before) {
        highlight.chain = shortestChain(analysis.order(), last, first);
    }
    return highlight;
}

} // namespace lightcone
