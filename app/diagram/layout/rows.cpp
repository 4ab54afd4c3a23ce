#include "diagram/layout/rows.h"

#include <algorithm>

namespace lightcone {

Rows::Rows(const Execution& execution, const Sieve& sieve) : timeline_(&execution.timeline()) {
    if (sieve.passesAll()) {
        return;
    }
    shown_.reserve(timeline_->events().size());
    rowsByRank_.reserve(timeline_->events().size());
    for (const EventId event : timeline_->events()) {
        if (sieve.passes(event)) {
            shown_.push_back(event);
        }
        rowsByRank_.push_back(static_cast<std::uint32_t>(std::max<std::size_t>(shown_.size(), 1) - 1));
    }
}

std::size_t Rows::rowAt(double along) const {
    const auto last = static_cast<double>(std::max<std::size_t>(events().size(), 1) - 1);
    return static_cast<std::size_t>(std::clamp(along / pitch, 0.0, last));
}

} // namespace lightcone
