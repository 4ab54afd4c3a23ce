#pragma once

#include <lightcone/trace/trace.h>

#include <map>

namespace lightcone::testing {

/// Happens-before by plain search over the lines and arrows: the model that the library is checked against.
class Reachability {
public:
    explicit Reachability(const Trace& trace);

    [[nodiscard]] const std::vector<EventId>& events() const { return events_; }
    [[nodiscard]] bool leads(EventId from, EventId to) const { return reached_.at(from).contains(to); }
    /// On the way with the fewest, if there is a way.
    [[nodiscard]] int messagesBetween(EventId from, EventId to) const { return reached_.at(from).at(to); }

private:
    std::vector<EventId> events_;
    std::map<EventId, std::map<EventId, int>> reached_;
};

} // namespace lightcone::testing
