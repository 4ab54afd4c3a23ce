#pragma once

#include <lightcone/causality/timeline.h>

namespace lightcone::ask {

/// The places where a shape occurs, each as its events.
class Instances {
public:
    [[nodiscard]] std::size_t size() const { return parts_.size(); }
    std::span<const EventId> operator[](std::size_t index) const { return eventsOf(parts_[index]); }
    /// There may be more, which would have taken too long to find.
    [[nodiscard]] bool isCutShort() const { return isCutShort_; }

    /// An id that names nothing is passed over.
    void add(std::span<const EventId> events, const Timeline& timeline);
    void cutShort() { isCutShort_ = true; }
    /// Puts them in the timeline's order, as each one's events are, and drops those with the same events as another.
    void settle(const Timeline& timeline);

private:
    struct Part {
        std::size_t start = 0;
        std::size_t size = 0;
    };

    [[nodiscard]] std::span<const EventId> eventsOf(Part part) const { return {&events_[part.start], part.size}; }

    std::vector<EventId> events_;
    std::vector<Part> parts_;
    bool isCutShort_ = false;
};

} // namespace lightcone::ask
