#include "import/spans/span_trace.h"

#include "base/strings.h"
#include "import/spans/loops.h"
#include "import/spans/skew.h"
#include "import/spans/span_fields.h"
#include "notation/trace_faults.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace lightcone::spans {
namespace {

QString shownNameOf(const Call& call) {
    return fromUtf8(call.span->name.empty() ? call.span->id : call.span->name).left(200);
}

/// A server that ran longer than its client waited cannot have been what ended the wait.
bool answers(const Span& server, const Span& client) {
    return server.kind == Kind::Server && client.kind == Kind::Client && server.duration && client.duration &&
           *server.duration <= *client.duration;
}

class SpanDrawer {
public:
    SpanDrawer(const std::vector<Call>& calls, const Warn& warn)
        : calls_(calls), warn_(warn), starts_(calls.size()), ends_(calls.size()) {}

    Execution draw() && {
        addEvents(addProcesses());
        addArrows();
        for (std::size_t index = 0; index < calls_.size(); ++index) {
            warnOfFlaws(index);
        }
        for (const Skew& skew : findSkews(trace_, times_)) {
            warn_(skew.facts, *calls_[owners_[skew.receiver]].span, skew.receiver);
        }
        trace_.preamble().notation.labels = LabelStyle::Brief;
        trace_.preamble().clocks = {"vector", "wall"};
        Result<Execution> execution = Execution::of(std::move(trace_));
        if (!execution) { // No loop is left, so only its size can be at fault.
            throw FaultError({.cause = faults::TraceTooLarge{}});
        }
        return *execution;
    }

private:
    void addProcess(const Call& call, bool isOnlyInstance) {
        if (trace_.laneCount() == limits::processes) {
            throw FaultError({.cause = faults::TraceTooLarge{}});
        }
        const std::string_view instance = isOnlyInstance ? "" : call.resource->instance;
        std::string name =
            normalName(fromUtf8(serviceOf(call)) + (instance.empty() ? "" : " (" + fromUtf8(instance) + ')'));
        while (name.empty() || trace_.findProcess(name)) {
            name += '\'';
        }
        trace_.addProcess(name);
    }

    /// In the order in which they are first called. Returns each call's.
    std::vector<ProcessId> addProcesses() {
        std::map<std::pair<std::string_view, std::string_view>, ProcessId> instances;
        std::map<std::string_view, std::size_t> instancesOfService;
        std::vector<const Call*> firsts;
        std::vector<ProcessId> processes;
        for (const Call& call : calls_) {
            const auto [entry, isNew] =
                instances.try_emplace({call.resource->service, call.resource->instance}, firsts.size());
            if (isNew) {
                firsts.push_back(&call);
                ++instancesOfService[call.resource->service];
            }
            processes.push_back(entry->second);
        }
        for (const Call* call : firsts) {
            addProcess(*call, instancesOfService[call->resource->service] == 1);
        }
        return processes;
    }

    void addEvents(const std::vector<ProcessId>& processes) {
        std::vector<std::tuple<ProcessId, Nanos, std::size_t, std::size_t>> edges;
        edges.reserve(2 * calls_.size());
        for (std::size_t index = 0; index < calls_.size(); ++index) {
            edges.emplace_back(processes[index], calls_[index].start, calls_[index].entered, index);
            edges.emplace_back(processes[index], calls_[index].end, calls_[index].left, index);
        }
        std::ranges::sort(edges);
        const auto records = std::make_shared<Records>();
        for (const auto& [process, time, step, index] : edges) {
            const Call& call = calls_[index];
            const bool isEnd = step == call.left;
            const EventId event = trace_.addEvent(process);
            (isEnd ? ends_ : starts_)[index] = event;
            owners_.append(index);
            times_.append(recordedTimeOf(call, isEnd));
            addFields(*records, event, call, isEnd);
            if (isEnd) {
                addBar(*call.span, starts_[index], event);
            }
        }
        trace_.setRecords(records);
    }

    /// Its name stands at its start, and its duration and any error at its end.
    void addBar(const Span& span, EventId start, EventId end) {
        const std::string length = '(' + (span.duration ? millisText(*span.duration) : "?") + " ms)";
        trace_.setLabel(start, span.name);
        trace_.setLabel(end, span.isError ? "ERROR " + length : length);
        trace_.setLook(start, {.bars = {{.until = end, .colour = span.isError ? Colour::Red : Colour::Teal}}});
        if (span.isError) {
            trace_.setLook(end, {.colour = Colour::Red, .shape = EventShape::Triangle});
        }
    }

    [[nodiscard]] std::vector<Hop> impliedHops() const {
        std::vector<Hop> hops;
        for (std::size_t index = 0; index < calls_.size(); ++index) {
            const Call& call = calls_[index];
            if (call.parent != Call::none && !call.sharesInstance(calls_[call.parent])) {
                hops.push_back({.from = starts_[call.parent], .to = starts_[index]});
                if (answers(*call.span, *calls_[call.parent].span)) {
                    hops.push_back({.from = ends_[index], .to = ends_[call.parent], .isAnswer = true});
                }
            }
            for (const std::size_t link : call.links) {
                if (!call.sharesInstance(calls_[link])) {
                    hops.push_back({.from = starts_[link], .to = starts_[index]});
                }
            }
        }
        return hops;
    }

    void addArrows() {
        std::vector<Hop> hops = impliedHops();
        for (const Hop& hop : breakLoops(trace_, hops)) {
            const Call& receiver = calls_[owners_[hop.to]];
            warn_(faults::SpanLoop{.from = shownNameOf(calls_[owners_[hop.from]]), .to = shownNameOf(receiver)},
                  *receiver.span, hop.to);
        }
        for (const Hop& hop : hops) {
            trace_.addReceipt(trace_.addMessage(hop.from), hop.to);
        }
    }

    void warnOfFlaws(std::size_t index) {
        const Call& call = calls_[index];
        if (call.lacksParent) {
            warn_(faults::MissingParent{.span = shownNameOf(call), .parent = fromUtf8(call.span->parent).left(200)},
                  *call.span, starts_[index]);
        }
        if (call.isOwnAncestor) {
            warn_(faults::OwnAncestor{.span = shownNameOf(call)}, *call.span, starts_[index]);
        }
        if (!call.span->start) {
            warn_(faults::UntimedSpan{.span = shownNameOf(call)}, *call.span, starts_[index]);
        }
    }

    const std::vector<Call>& calls_;
    const Warn& warn_;
    Trace trace_;
    std::vector<EventId> starts_;
    std::vector<EventId> ends_;
    Table<EventId, std::size_t> owners_;
    RecordedTimes times_;
};

} // namespace

Execution executionOf(const std::vector<Call>& calls, const Warn& warn) {
    return SpanDrawer(calls, warn).draw();
}

} // namespace lightcone::spans
