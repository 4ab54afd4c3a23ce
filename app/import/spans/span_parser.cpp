#include "import/spans/span_parser.h"

#include "import/spans/formats.h"

namespace lightcone::spans {

struct SpanParser::Walk {
    using Found = faults::NoSpans::Found;
    enum class Shape : std::uint8_t { Envelope, JaegerTrace, ZipkinSpan };

    SpanSet* set;
    simdjson::ondemand::parser parser;
    Found other = Found::Other;

    /// Leaves the object unread.
    static Shape shapeOf(JsonValue value) {
        JsonObject object = value.get_object();
        Shape shape = Shape::Envelope;
        bool hasTrace = false;
        bool hasId = false;
        for (simdjson::ondemand::field field : object) {
            const std::string_view key = keyIn(field);
            hasTrace = hasTrace || key == "traceId";
            hasId = hasId || key == "id";
            if (hasTrace && hasId) {
                shape = Shape::ZipkinSpan;
            } else if (key == "traceID" || key == "processes") {
                shape = Shape::JaegerTrace;
            }
            if (shape != Shape::Envelope || key == "data" || isOtlp(key)) {
                break;
            }
        }
        object.reset().value();
        return shape;
    }

    static bool isOtlp(std::string_view key) { return isKey(key, "resourceSpans") || key == "batches"; }

    void readMember(std::string_view key, JsonValue value) {
        if (isOtlp(key)) {
            readOtlp(value, *set);
        } else if (key == "data" && isA(value, JsonType::array)) {
            forItems(value, [this](JsonValue trace) {
                if (isA(trace, JsonType::object)) {
                    readJaegerTrace(trace, *set);
                }
            });
        } else if (key == "data" && isA(value, JsonType::object)) {
            readJaegerTrace(value, *set);
        } else if (isKey(key, "resourceMetrics") || isKey(key, "resourceLogs")) {
            other = Found::MetricsOrLogs;
        } else if (key == "traceEvents" || key == "ph") {
            other = Found::ChromeTrace;
        }
    }

    void readEnvelope(JsonValue envelope) {
        forMembers(envelope, [this](std::string_view key, JsonValue value) {
            // The query APIs of Tempo and Jaeger wrap OTLP once more.
            if ((key == "trace" || key == "result") && isA(value, JsonType::object)) {
                forMembers(value, [this](std::string_view inner, JsonValue member) { readMember(inner, member); });
            } else {
                readMember(key, value);
            }
        });
    }

    void readObject(JsonValue value) {
        if (!isA(value, JsonType::object)) {
            return;
        }
        switch (shapeOf(value)) {
        case Shape::Envelope: readEnvelope(value); break;
        case Shape::JaegerTrace: readJaegerTrace(value, *set); break;
        case Shape::ZipkinSpan: readZipkinSpan(value, *set); break;
        }
    }

    void read(JsonValue whole) {
        if (!isA(whole, JsonType::array)) {
            readObject(whole);
            return;
        }
        forItems(whole, [this](JsonValue item) {
            if (isA(item, JsonType::array)) {
                forItems(item, [this](JsonValue span) { readObject(span); });
            } else {
                readObject(item);
            }
        });
    }
};

SpanParser::SpanParser(SpanSet& set) : walk_(std::make_unique<Walk>()) {
    walk_->set = &set;
}

SpanParser::~SpanParser() = default;

void SpanParser::read(std::string_view json) {
    if (!json.starts_with('{') && !json.starts_with('[')) {
        return;
    }
    try {
        simdjson::ondemand::document document =
            walk_->parser.iterate(json.data(), json.size(), json.size() + simdjson::SIMDJSON_PADDING);
        walk_->read(document.get_value());
    } catch (const simdjson::simdjson_error& error) {
        if (error.error() == simdjson::MEMALLOC) {
            throw std::bad_alloc();
        }
        throw JsonError(std::to_address(json.begin()), faults::NoSpans{});
    }
}

faults::NoSpans::Found SpanParser::other() const {
    return walk_->other;
}

} // namespace lightcone::spans
