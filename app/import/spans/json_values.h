#pragma once

#include "import/spans/json_syntax.h"
#include "import/spans/span_faults.h"

#include <simdjson.h>

/// Reading the parts that all formats of spans have, from JSON whose syntax has been checked. Throws `JsonError`.
namespace lightcone::spans {

using JsonValue = simdjson::ondemand::value;
using JsonObject = simdjson::ondemand::object;
using JsonType = simdjson::ondemand::json_type;

inline const char* startOf(JsonValue& value) {
    return value.raw_json_token().data();
}

inline bool isA(JsonValue& value, JsonType type) {
    return value.type().value() == type;
}

/// As it is written.
std::string_view keyIn(simdjson::ondemand::field& field);
/// The key is that name, in camelCase or in snake_case as Protocol Buffers may write it.
bool isKey(std::string_view key, std::string_view name);

/// `visit(key, value)` for each member that is not null. Null counts as an empty object.
template <class Visit>
void forMembers(JsonValue value, Visit visit) {
    if (isA(value, JsonType::null)) {
        return;
    }
    if (!isA(value, JsonType::object)) {
        throw JsonError(startOf(value), faults::NeedsJsonObject{});
    }
    for (simdjson::ondemand::field field : value.get_object()) {
        if (!isA(field.value(), JsonType::null)) {
            visit(keyIn(field), field.value());
        }
    }
}

/// `visit(value)` for each item that is not null.
template <class Visit>
void forItems(JsonValue value, Visit visit) {
    if (!isA(value, JsonType::array)) {
        throw JsonError(startOf(value), faults::NeedsJsonList{});
    }
    for (JsonValue item : value.get_array()) {
        if (!isA(item, JsonType::null)) {
            visit(item);
        }
    }
}

/// What the inside of a JSON string says.
std::string_view unescaped(std::string_view written, SpanSet& set);
/// A string's words, a number digit for digit, and anything else as compact JSON.
std::string_view wordsOf(JsonValue value, SpanSet& set);
/// In lower-case hex, if it is written in hex or base64.
std::string_view idOf(JsonValue value, SpanSet& set);
/// A number of `unit`s, which may stand in a string.
Nanos timeOf(JsonValue value, Nanos unit);
/// None if it is negative, or a negative one that has wrapped round.
std::optional<Nanos> durationOf(JsonValue value, Nanos unit);
/// From a name such as "server" or "SPAN_KIND_SERVER", or OTLP's number.
Kind kindOf(std::string_view word);

} // namespace lightcone::spans
