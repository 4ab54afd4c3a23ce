#include "import/spans/formats.h"
#include "import/spans/instances.h"

#include <map>

namespace lightcone::spans {
namespace {

void readJaegerTags(JsonValue list, std::vector<Attribute>& attributes, SpanSet& set) {
    forItems(list, [&](JsonValue item) {
        Attribute& attribute = attributes.emplace_back();
        forMembers(item, [&](std::string_view key, JsonValue value) {
            if (key == "key") {
                attribute.name = wordsOf(value, set);
            } else if (key == "value") {
                attribute.value = wordsOf(value, set);
            }
        });
    });
}

class JaegerTrace {
public:
    explicit JaegerTrace(SpanSet& set) : set_(&set) {}

    void read(JsonValue trace) {
        const std::size_t first = set_->spans.size();
        std::string_view id;
        forMembers(trace, [&](std::string_view key, JsonValue value) {
            if (key == "traceID") {
                id = idOf(value, *set_);
            } else if (key == "spans") {
                forItems(value, [this](JsonValue span) { readSpan(span); });
            } else if (key == "processes") {
                forMembers(value, [this](std::string_view name, JsonValue process) {
                    readProcess(process, resourceOf(unescaped(name, *set_)));
                });
            }
        });
        for (std::size_t index = first; index < set_->spans.size(); ++index) {
            Span& span = set_->spans[index];
            span.trace = span.trace.empty() ? id : span.trace;
            adoptParent(span);
        }
    }

private:
    /// Spans and processes come in either order. A process that never does is called by its id.
    std::size_t resourceOf(std::string_view process) {
        const auto [entry, isNew] = resources_.try_emplace(process, set_->resources.size());
        if (isNew) {
            set_->resources.push_back({.service = process});
        }
        return entry->second;
    }

    void readProcess(JsonValue process, std::size_t index) {
        Resource& resource = set_->resources[index];
        forMembers(process, [&](std::string_view key, JsonValue value) {
            if (key == "serviceName") {
                resource.service = wordsOf(value, *set_);
            } else if (key == "tags") {
                readJaegerTags(value, resource.attributes, *set_);
            }
        });
        resource.instance = instanceIn(resource.attributes, *set_);
    }

    /// Its first CHILD_OF goes to the front of its links.
    void readReference(JsonValue reference, Span& span) {
        Link link;
        bool isChild = false;
        forMembers(reference, [&](std::string_view key, JsonValue value) {
            if (key == "refType") {
                isChild = wordsOf(value, *set_) == "CHILD_OF";
            } else if (key == "traceID") {
                link.trace = idOf(value, *set_);
            } else if (key == "spanID") {
                link.span = idOf(value, *set_);
            }
        });
        span.links.push_back(link);
        if (isChild && !std::exchange(hasChildReference_, true)) {
            std::swap(span.links.front(), span.links.back());
        }
    }

    /// The first reference within its trace is its parent.
    static void adoptParent(Span& span) {
        const auto parent = std::ranges::find_if(
            span.links, [&](const Link& link) { return link.trace.empty() || keyOf(link.trace) == keyOf(span.trace); });
        if (parent != span.links.end()) {
            span.parent = parent->span;
            span.links.erase(parent);
        }
    }

    void readTags(JsonValue tags, Span& span) {
        const std::size_t first = span.attributes.size();
        readJaegerTags(tags, span.attributes, *set_);
        for (const auto& [name, value] : std::span(span.attributes).subspan(first)) {
            span.kind = name == "span.kind" ? kindOf(value) : span.kind;
            span.isError |= (name == "error" && value != "false") || (name == "otel.status_code" && value == "ERROR");
        }
    }

    void readLog(JsonValue log, Span& span) {
        forMembers(log, [&](std::string_view key, JsonValue value) {
            if (key == "fields") {
                readJaegerTags(value, span.attributes, *set_);
            }
        });
    }

    void readSpan(JsonValue object) {
        Span span{.source = startOf(object)};
        std::optional<std::size_t> embedded;
        std::string_view process;
        hasChildReference_ = false;
        forMembers(object, [&](std::string_view key, JsonValue value) {
            if (key == "traceID") {
                span.trace = idOf(value, *set_);
            } else if (key == "spanID") {
                span.id = idOf(value, *set_);
            } else if (key == "parentSpanID") {
                span.parent = idOf(value, *set_);
            } else if (key == "operationName") {
                span.name = wordsOf(value, *set_);
            } else if (key == "startTime") {
                span.start = timeOf(value, std::chrono::microseconds(1));
            } else if (key == "duration") {
                span.duration = durationOf(value, std::chrono::microseconds(1));
            } else if (key == "references") {
                forItems(value, [&](JsonValue reference) { readReference(reference, span); });
            } else if (key == "tags") {
                readTags(value, span);
            } else if (key == "logs") {
                forItems(value, [&](JsonValue log) { readLog(log, span); });
            } else if (key == "processID") {
                process = wordsOf(value, *set_);
            } else if (key == "process") {
                set_->resources.emplace_back();
                embedded = set_->resources.size() - 1;
                readProcess(value, set_->resources.size() - 1);
            }
        });
        span.resource = embedded ? *embedded : resourceOf(process);
        set_->spans.push_back(std::move(span));
    }

    SpanSet* set_;
    std::map<std::string_view, std::size_t> resources_;
    bool hasChildReference_ = false;
};

} // namespace

void readJaegerTrace(JsonValue trace, SpanSet& set) {
    JaegerTrace(set).read(trace);
}

} // namespace lightcone::spans
