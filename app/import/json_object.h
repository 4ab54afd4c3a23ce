#pragma once

#include <memory>
#include <string>
#include <vector>

namespace lightcone {

struct JsonMember {
    enum class Kind : std::uint8_t { String, Number, Object, Array, Constant };

    std::string key;
    Kind kind = Kind::Constant;
    /// A string's words. Anything else as compact JSON, with each number digit for digit as it was written.
    std::string text;
};

/// Reads one JSON object after another, and keeps its memory between them.
class JsonObjectReader {
public:
    JsonObjectReader();
    /// With memory of its own.
    JsonObjectReader(const JsonObjectReader& /*other*/) : JsonObjectReader() {}
    JsonObjectReader& operator=(const JsonObjectReader&) = delete;
    ~JsonObjectReader();

    /// In the order of the text; none if that is not one whole object. It forgives bytes that are not UTF-8, and a
    /// comma before a closing bracket or after the whole.
    std::vector<JsonMember> read(std::string_view text);

private:
    struct Parser;
    std::unique_ptr<Parser> parser_;
};

} // namespace lightcone
