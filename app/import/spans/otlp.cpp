#include "import/spans/formats.h"
#include "import/spans/instances.h"

namespace lightcone::spans {
namespace {

/// The value inside {"stringValue": ...} and its like.
std::string_view otlpScalar(JsonValue any, SpanSet& set) {
    if (!isA(any, JsonType::object)) {
        return wordsOf(any, set);
    }
    std::string_view words;
    forMembers(any, [&](std::string_view /*type*/, JsonValue value) { words = wordsOf(value, set); });
    return words;
}

std::string_view otlpList(JsonValue list, SpanSet& set) {
    std::string words;
    forMembers(list, [&](std::string_view /*key*/, JsonValue values) {
        forItems(values,
                 [&](JsonValue item) { words.append(words.empty() ? "" : ", ").append(otlpScalar(item, set)); });
    });
    return set.keep('[' + words + ']');
}

std::string_view otlpValue(JsonValue any, SpanSet& set) {
    if (!isA(any, JsonType::object)) {
        return wordsOf(any, set);
    }
    std::string_view words;
    forMembers(any, [&](std::string_view type, JsonValue value) {
        words = isKey(type, "arrayValue") ? otlpList(value, set) : wordsOf(value, set);
    });
    return words;
}

void readOtlpAttributes(JsonValue list, std::vector<Attribute>& attributes, SpanSet& set) {
    forItems(list, [&](JsonValue item) {
        Attribute& attribute = attributes.emplace_back();
        forMembers(item, [&](std::string_view key, JsonValue value) {
            if (key == "key") {
                attribute.name = wordsOf(value, set);
            } else if (key == "value") {
                attribute.value = otlpValue(value, set);
            }
        });
    });
}

void readOtlpStatus(JsonValue status, Span& span, SpanSet& set) {
    forMembers(status, [&](std::string_view key, JsonValue value) {
        const std::string_view words = wordsOf(value, set);
        if (key == "code") {
            span.isError = words == "2" || words.ends_with("ERROR");
        } else if (key == "message") {
            span.attributes.push_back({.name = "status.message", .value = words});
        }
    });
}

void readOtlpEvent(JsonValue event, Span& span, SpanSet& set) {
    forMembers(event, [&](std::string_view key, JsonValue value) {
        if (key == "name") {
            span.attributes.push_back({.name = "event", .value = wordsOf(value, set)});
        } else if (key == "attributes") {
            readOtlpAttributes(value, span.attributes, set);
        }
    });
}

Link otlpLink(JsonValue object, SpanSet& set) {
    Link link;
    forMembers(object, [&](std::string_view key, JsonValue value) {
        if (isKey(key, "traceId")) {
            link.trace = idOf(value, set);
        } else if (isKey(key, "spanId")) {
            link.span = idOf(value, set);
        }
    });
    return link;
}

void readOtlpSpan(JsonValue object, SpanSet& set) {
    Span span{.resource = set.resources.size() - 1, .source = startOf(object)};
    std::optional<Nanos> end;
    forMembers(object, [&](std::string_view key, JsonValue value) {
        if (isKey(key, "traceId")) {
            span.trace = idOf(value, set);
        } else if (isKey(key, "spanId")) {
            span.id = idOf(value, set);
        } else if (isKey(key, "parentSpanId")) {
            span.parent = idOf(value, set);
        } else if (key == "name") {
            span.name = wordsOf(value, set);
        } else if (key == "kind") {
            span.kind = kindOf(wordsOf(value, set));
        } else if (isKey(key, "startTimeUnixNano")) {
            span.start = timeOf(value, Nanos(1));
        } else if (isKey(key, "endTimeUnixNano")) {
            end = durationOf(value, Nanos(1));
        } else if (key == "attributes") {
            readOtlpAttributes(value, span.attributes, set);
        } else if (key == "status") {
            readOtlpStatus(value, span, set);
        } else if (key == "events") {
            forItems(value, [&](JsonValue event) { readOtlpEvent(event, span, set); });
        } else if (key == "links") {
            forItems(value, [&](JsonValue link) { span.links.push_back(otlpLink(link, set)); });
        }
    });
    if (span.start && end && *end >= *span.start) {
        span.duration = *end - *span.start;
    }
    set.spans.push_back(std::move(span));
}

void readOtlpResource(JsonValue object, SpanSet& set) {
    Resource& resource = set.resources.back();
    forMembers(object, [&](std::string_view key, JsonValue value) {
        if (key == "attributes") {
            readOtlpAttributes(value, resource.attributes, set);
        }
    });
    for (const auto& [name, value] : resource.attributes) {
        resource.service = name == "service.name" ? value : resource.service;
    }
    resource.instance = instanceIn(resource.attributes, set);
}

void readOtlpScope(JsonValue scope, SpanSet& set) {
    forMembers(scope, [&](std::string_view key, JsonValue value) {
        if (key == "spans") {
            forItems(value, [&](JsonValue span) { readOtlpSpan(span, set); });
        }
    });
}

} // namespace

void readOtlp(JsonValue batches, SpanSet& set) {
    forItems(batches, [&](JsonValue batch) {
        set.resources.emplace_back();
        forMembers(batch, [&](std::string_view key, JsonValue value) {
            if (key == "resource") {
                readOtlpResource(value, set);
            } else if (isKey(key, "scopeSpans") || isKey(key, "instrumentationLibrarySpans")) {
                forItems(value, [&](JsonValue scope) { readOtlpScope(scope, set); });
            }
        });
    });
}

} // namespace lightcone::spans
