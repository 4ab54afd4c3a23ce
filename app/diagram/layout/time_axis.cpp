#include "diagram/layout/time_axis.h"

#include <algorithm>
#include <cmath>

namespace lightcone {

TimeAxis TimeAxis::natural(const Execution& execution) {
    constexpr double longestTypicalGap = 220; // In milliseconds; slower traces are scaled down to it.
    constexpr double longestLead = 400;
    // A protocol's timers leave long waits in which nothing happens.
    const bool isRun = execution.trace().enactment() != nullptr;
    const double longestGap = isRun ? 240 : 1200;
    const double shortenedGap = isRun ? 100 : 160;

    std::vector<Millis> times;
    std::vector<Millis> gaps;
    for (const EventId event : execution.timeline().events()) {
        const Millis time = execution.timeline().time(event);
        if (!times.empty() && time > times.back()) {
            gaps.push_back(time - times.back());
        }
        if (times.empty() || time > times.back()) {
            times.push_back(time);
        }
    }
    double scale = execution.trace().preamble().notation.direction == TimeDirection::Right ? 0.9 : 0.55;
    if (!gaps.empty()) {
        const auto median = gaps.begin() + ((std::ssize(gaps) - 1) / 2);
        std::ranges::nth_element(gaps, median);
        scale *= std::min(1.0, longestTypicalGap / static_cast<double>(*median));
    }

    std::vector<Knot> knots;
    for (const Millis time : times) {
        const Knot last = knots.empty() ? Knot{} : knots.back();
        double gap = static_cast<double>(time - last.time) * scale;
        if (knots.empty() && (gap < 0 || gap > longestLead)) {
            gap = shortenedGap / 2;
        }
        const double along = last.leave + (gap > longestGap ? shortenedGap : gap);
        knots.push_back({.time = time, .enter = along, .leave = along});
    }
    knots.resize(std::max<std::size_t>(knots.size(), 1));
    return {std::move(knots), scale};
}

TimeAxis TimeAxis::uniform(const Execution& execution, double length) {
    constexpr double lead = 90;
    const auto events = execution.timeline().events();
    const Millis first = events.empty() ? Timeline::defaultGap : execution.timeline().time(events.front());
    const Millis last = events.empty() ? first : execution.timeline().time(events.back());
    return {{{.time = first, .enter = lead, .leave = lead}},
            last > first ? length / static_cast<double>(last - first) : 1};
}

TimeAxis TimeAxis::scaled(double factor) const {
    std::vector<Knot> knots = knots_;
    for (Knot& knot : knots) {
        knot.enter *= factor;
        knot.leave *= factor;
    }
    return {std::move(knots), scale_ * factor};
}

TimeAxis::Knot TimeAxis::at(Millis time) const {
    auto cursor = static_cast<std::size_t>(std::ranges::lower_bound(knots_, time, {}, &Knot::time) - knots_.begin());
    return at(time, cursor);
}

TimeAxis::Knot TimeAxis::at(Millis time, std::size_t& cursor) const {
    while (cursor < knots_.size() && knots_[cursor].time < time) {
        ++cursor;
    }
    const auto since = [&](const Knot& knot) { return static_cast<double>(time - knot.time); };
    double along = 0;
    if (cursor == knots_.size()) {
        along = knots_.back().leave + (since(knots_.back()) * scale_);
    } else if (const Knot& next = knots_[cursor]; next.time == time) {
        return next;
    } else if (cursor == 0) {
        along = next.enter + (since(next) * scale_);
    } else {
        const Knot& last = knots_[cursor - 1];
        along = std::lerp(last.leave, next.enter, since(last) / static_cast<double>(next.time - last.time));
    }
    return {.time = time, .enter = along, .leave = along};
}

std::vector<double> TimeAxis::breaks(double from, double to) const {
    constexpr double leastShortening = 4;
    constexpr double leastRoom = 60;
    std::vector<double> middles;
    auto next = std::max(std::ranges::lower_bound(knots_, from, {}, &Knot::enter), knots_.begin() + 1);
    for (; next != knots_.end() && std::prev(next)->leave < to; ++next) {
        const Knot& last = *std::prev(next);
        const double length = next->enter - last.leave;
        if (length > leastRoom && static_cast<double>(next->time - last.time) * scale_ > leastShortening * length) {
            middles.push_back(last.leave + (length / 2));
        }
    }
    return middles;
}

Millis TimeAxis::timeAt(double along) const {
    const auto next = std::ranges::lower_bound(knots_, along, {}, &Knot::leave);
    const auto timeOf = [](const Knot& knot) { return static_cast<double>(knot.time); };
    double time = 0;
    if (next == knots_.end()) {
        time = timeOf(knots_.back()) + ((along - knots_.back().leave) / scale_);
    } else if (along >= next->enter) {
        time = timeOf(*next);
    } else if (next == knots_.begin()) {
        time = timeOf(*next) + ((along - next->enter) / scale_);
    } else {
        const Knot& last = *std::prev(next);
        time = std::lerp(timeOf(last), timeOf(*next), (along - last.leave) / (next->enter - last.leave));
    }
    return std::llround(std::clamp<double>(time, limits::time.min, limits::time.max));
}

} // namespace lightcone
