#include <lightcone/ask/instances.h>

#include <algorithm>

namespace lightcone::ask {

void Instances::add(std::span<const EventId> events, const Timeline& timeline) {
    const std::size_t start = events_.size();
    std::ranges::copy_if(events, std::back_inserter(events_), [](EventId event) { return event != EventId(); });
    const std::span added = std::span(events_).subspan(start);
    std::ranges::sort(added, {}, [&](EventId event) { return timeline.rank(event); });
    events_.resize(events_.size() - std::ranges::unique(added).size());
    parts_.push_back({.start = start, .size = events_.size() - start});
}

void Instances::settle(const Timeline& timeline) {
    const auto rank = [&](EventId event) { return timeline.rank(event); };
    std::ranges::sort(parts_, [&](Part a, Part b) {
        return std::ranges::lexicographical_compare(eventsOf(a), eventsOf(b), {}, rank, rank);
    });
    const auto repeats =
        std::ranges::unique(parts_, [this](Part a, Part b) { return std::ranges::equal(eventsOf(a), eventsOf(b)); });
    parts_.erase(repeats.begin(), repeats.end());
}

} // namespace lightcone::ask
