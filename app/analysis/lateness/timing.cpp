#include "analysis/lateness/timing.h"

#include "import/spans/span_times.h"

#include <lightcone/query/fields.h>

#include <unordered_map>

namespace lightcone {
namespace {

std::optional<WrittenTime> writtenTimeOf(const FieldColumn& column, EventId event) {
    const std::optional<std::string_view> text = column[event];
    return text ? readWrittenTime(*text) : std::nullopt;
}

EventTimes trueTimesOf(const Analysis& analysis) {
    constexpr auto longest = std::chrono::floor<std::chrono::milliseconds>(spans::timeLimit);
    const Timeline& timeline = analysis.timeline();
    EventTimes times(analysis.trace().eventIdLimit());
    for (const EventId event : timeline.events()) {
        if (const std::chrono::milliseconds time(timeline.time(event) - timeline.time(timeline.events().front()));
            time < longest) {
            times[event] = time;
        }
    }
    return times;
}

EventTimes loggedTimesOf(const Analysis& analysis, const TimeSource& source) {
    const FieldColumn column(analysis.trace(), source.field);
    EventTimes times(analysis.trace().eventIdLimit());
    std::optional<spans::Nanos> first;
    std::vector<std::optional<spans::Nanos>> lasts(analysis.order().laneCount());
    for (const EventId event : analysis.timeline().events()) {
        const std::optional<WrittenTime> written = writtenTimeOf(column, event);
        if (!written || written->kind != source.kind) {
            continue;
        }
        spans::Nanos time = written->time;
        if (source.kind == WrittenTime::Kind::TimeOfDay) {
            // A run may pass midnight, so it is on the day that puts it nearest to the process's last.
            std::optional<spans::Nanos>& last = lasts[analysis.order().lane(event)];
            const spans::Nanos near = last.value_or(first.value_or(time + std::chrono::years(70)));
            time += std::chrono::round<std::chrono::days>(near - time);
            time = std::clamp(time, spans::Nanos::zero(), spans::timeLimit);
            last = time;
            first = first.value_or(time);
        }
        times[event] = time;
    }
    return times;
}

/// An instance serves many requests at once, so what an edge of a span follows there is the last edge within the same
/// span or its parent, and not whatever came before it.
class SpanNesting {
public:
    SpanNesting(const Trace& trace, Table<EventId, EventId>& causes, Table<EventId, EventId>& owners)
        : ids_(trace, "span"), parents_(trace, "parent"), edges_(trace, "edge"), causes_(&causes), owners_(&owners) {}

    /// The events of one instance, in order.
    void add(EventId event) {
        const std::string_view id = spans::keyOf(ids_[event].value_or(""));
        const std::size_t own = find(id);
        if (edges_[event] == "start") {
            // Zipkin's server has its client's id.
            const bool sharesId = own != none && frames_[own].isOpen && !id.empty();
            const std::string_view parentId = spans::keyOf(parents_[event].value_or(""));
            const std::size_t named = parentId.empty() ? none : find(parentId);
            const std::size_t parent = sharesId ? own : named;
            follow(event, parent);
            byId_[id] = frames_.size();
            frames_.push_back({.start = event, .last = event, .parent = parent, .sharesId = sharesId});
        } else if (own != none) {
            follow(event, own);
            frames_[own].isOpen = false;
            if (const std::size_t parent = frames_[own].parent; parent != none) {
                frames_[parent].last = event;
                byId_[id] = frames_[own].sharesId ? parent : own;
            }
        }
    }

private:
    static constexpr std::size_t none = SIZE_MAX;

    struct Frame {
        EventId start;
        EventId last; ///< Its start, or the end of its latest child.
        std::size_t parent = none;
        bool sharesId = false;
        bool isOpen = true;
    };

    [[nodiscard]] std::size_t find(std::string_view id) const {
        const auto found = byId_.find(id);
        return found != byId_.end() ? found->second : none;
    }

    void follow(EventId event, std::size_t frame) {
        if (frame != none) {
            (*causes_)[event] = frames_[frame].last;
            (*owners_)[event] = frames_[frame].start;
        }
    }

    FieldColumn ids_;
    FieldColumn parents_;
    FieldColumn edges_;
    Table<EventId, EventId>* causes_;
    Table<EventId, EventId>* owners_;
    std::vector<Frame> frames_;
    std::unordered_map<std::string_view, std::size_t> byId_;
};

} // namespace

TimeSource::TimeSource(const Analysis& analysis) {
    constexpr std::size_t mostTried = 200;
    const Trace& trace = analysis.trace();
    const std::span<const EventId> events = analysis.timeline().events();
    std::size_t most = 0;
    for (const std::string_view name : {"time", "timestamp", "@timestamp", "ts", "date", "datetime", "prefix"}) {
        const FieldColumn column(trace, name);
        std::map<WrittenTime::Kind, std::size_t> counts;
        for (const EventId event : events.first(std::min(events.size(), mostTried))) {
            const std::optional<WrittenTime> time = writtenTimeOf(column, event);
            // Under another name, a small number is more likely a logical clock.
            if (!time || (time->kind == WrittenTime::Kind::Number && name != "time")) {
                continue;
            }
            const std::size_t count = ++counts[time->kind];
            if (count > most) {
                most = count;
                field = name;
                kind = time->kind;
            }
        }
    }
    const bool statesTimes = trace.enactment() != nullptr ||
                             (trace.records().size() == 0 &&
                              std::ranges::any_of(events, [&](EventId event) { return trace.at(event).has_value(); }));
    if (statesTimes && !spans::isOfSpans(trace)) {
        field = {};
        kind = WrittenTime::Kind::Instant;
    }
    exists = statesTimes || most > 0;
}

Timing::Timing(const Analysis& analysis) : analysis_(&analysis) {
    const Trace& trace = analysis.trace();
    const auto& source = analysis.get<TimeSource>();
    EventTimes readings(trace.eventIdLimit());
    if (source.exists) {
        readings = source.field.empty() ? trueTimesOf(analysis) : loggedTimesOf(analysis, source);
    }
    for (std::size_t index = 0; index < readings.size(); ++index) {
        isTimed_.push_back(readings[EventId(index)].has_value());
    }
    aligned_ = alignTimes(analysis.order(), std::move(readings));
    if (!spans::isOfSpans(trace)) {
        return;
    }
    localCauses_.resize(trace.eventIdLimit());
    spansBefore_.resize(trace.eventIdLimit());
    for (std::size_t lane = 0; lane < trace.laneCount(); ++lane) {
        SpanNesting nesting(trace, localCauses_, spansBefore_);
        for (const EventId event : trace.lane(lane).events) {
            nesting.add(event);
        }
    }
}

Chain Timing::pathTo(EventId event) const {
    return criticalPath(analysis_->order(), aligned_.times, event, localCauses_);
}

std::chrono::nanoseconds Timing::lengthOf(const Link& link) const {
    return aligned_.times[link.to].value_or(spans::Nanos()) - aligned_.times[link.from].value_or(spans::Nanos());
}

EventId Timing::spanOf(const Link& link) const {
    return !link.message && spansBefore_.covers(link.to) ? spansBefore_[link.to] : EventId();
}

} // namespace lightcone
