#include "import/spans/formats.h"

namespace lightcone::spans {
namespace {

/// The port is no part of an instance: one process reports its server's, and none for its clients.
Resource zipkinEndpoint(JsonValue endpoint, SpanSet& set) {
    Resource resource;
    forMembers(endpoint, [&](std::string_view key, JsonValue value) {
        if (key == "serviceName") {
            resource.service = wordsOf(value, set);
        } else if (key == "ipv4" || (key == "ipv6" && resource.instance.empty())) {
            resource.instance = wordsOf(value, set);
        }
    });
    return resource;
}

[[noreturn]] void refuseZipkinV1(const Span& span) {
    throw JsonError(span.source, faults::NoSpans{.found = faults::NoSpans::Found::ZipkinV1});
}

void readZipkinAnnotation(JsonValue annotation, Span& span, SpanSet& set) {
    forMembers(annotation, [&](std::string_view key, JsonValue value) {
        if (key == "endpoint") {
            refuseZipkinV1(span);
        }
        if (key == "value") {
            span.attributes.push_back({.name = "event", .value = wordsOf(value, set)});
        }
    });
}

void readZipkinTags(JsonValue tags, Span& span, SpanSet& set) {
    forMembers(tags, [&](std::string_view key, JsonValue value) {
        const std::string_view words = wordsOf(value, set);
        span.attributes.push_back({.name = unescaped(key, set), .value = words});
        span.isError |= (key == "error" && words != "false") || (key == "otel.status_code" && words == "ERROR");
    });
}

} // namespace

void readZipkinSpan(JsonValue object, SpanSet& set) {
    Span span{.resource = set.resources.size(), .source = startOf(object)};
    Resource resource;
    forMembers(object, [&](std::string_view key, JsonValue value) {
        if (key == "traceId") {
            span.trace = idOf(value, set);
        } else if (key == "id") {
            span.id = idOf(value, set);
        } else if (key == "parentId") {
            span.parent = idOf(value, set);
        } else if (key == "name") {
            span.name = wordsOf(value, set);
        } else if (key == "kind") {
            span.kind = kindOf(wordsOf(value, set));
        } else if (key == "timestamp") {
            span.start = timeOf(value, std::chrono::microseconds(1));
        } else if (key == "duration") {
            span.duration = durationOf(value, std::chrono::microseconds(1));
        } else if (key == "shared") {
            span.isShared = wordsOf(value, set) == "true";
        } else if (key == "localEndpoint") {
            resource = zipkinEndpoint(value, set);
        } else if (key == "remoteEndpoint") {
            const Resource peer = zipkinEndpoint(value, set);
            span.attributes.push_back({.name = "peer.service", .value = peer.service});
            span.attributes.push_back({.name = "peer.address", .value = peer.instance});
        } else if (key == "tags") {
            readZipkinTags(value, span, set);
        } else if (key == "annotations") {
            forItems(value, [&](JsonValue annotation) { readZipkinAnnotation(annotation, span, set); });
        } else if (key == "binaryAnnotations") {
            refuseZipkinV1(span);
        }
    });
    set.resources.push_back(std::move(resource));
    set.spans.push_back(std::move(span));
}

} // namespace lightcone::spans
