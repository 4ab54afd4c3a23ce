#include "import/spans/span_fields.h"

#include "import/spans/span_times.h"

#include <algorithm>
#include <utility>

namespace lightcone::spans {
namespace {

void addAttributes(Records& records, EventId event, const std::vector<Attribute>& attributes) {
    static constexpr std::array<std::string_view, 11> ownNames{
        "time", "service", "span", "edge", "operation", "instance", "parent", "kind", "duration", "status", "link"};
    for (const Attribute& attribute : attributes) {
        if (attribute.name.empty() || attribute.value.empty()) {
            continue;
        }
        if (std::ranges::find(ownNames, attribute.name) == ownNames.end()) {
            records.addField(event, attribute);
        } else {
            records.addField(event,
                             {.name = std::string("attribute.").append(attribute.name), .value = attribute.value});
        }
    }
}

} // namespace

std::string_view serviceOf(const Call& call) {
    return call.resource->service.empty() ? "unknown_service" : call.resource->service;
}

std::optional<Nanos> recordedTimeOf(const Call& call, bool isEnd) {
    if (!call.span->start || (isEnd && !call.span->duration)) {
        return std::nullopt;
    }
    return isEnd ? call.end : call.start;
}

void addFields(Records& records, EventId event, const Call& call, bool isEnd) {
    const Span& span = *call.span;
    const auto add = [&](std::string_view name, std::string_view value) {
        if (!value.empty()) {
            records.addField(event, {.name = name, .value = value});
        }
    };
    if (const std::optional<Nanos> time = recordedTimeOf(call, isEnd)) {
        add("time", instantText(*time));
    }
    add("service", serviceOf(call));
    add("span", span.id.empty() ? "0" : span.id);
    add("edge", isEnd ? "end" : "start");
    add("operation", span.name);
    add("status", span.isError ? "error" : "");
    if (isEnd) {
        return;
    }
    add("instance", call.resource->instance);
    add("parent", keyOf(span.parent).empty() ? "" : span.parent);
    add("kind", kindNames.at(std::to_underlying(span.kind)));
    add("duration", span.duration ? millisText(*span.duration) : "");
    for (const Link& link : span.links) {
        add("link", link.span);
    }
    addAttributes(records, event, span.attributes);
    addAttributes(records, event, call.resource->attributes);
}

} // namespace lightcone::spans
