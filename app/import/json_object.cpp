#include "import/json_object.h"

#include "base/strings.h"
#include "import/line_reader.h"

#include <QRegularExpression>

#include <simdjson.h>

namespace lightcone {
namespace {

std::string compactJson(std::string_view text) {
    std::string compact(text.size() + simdjson::SIMDJSON_PADDING, ' ');
    std::size_t size = 0;
    const bool isCompacted = simdjson::minify(text.data(), text.size(), compact.data(), size) == simdjson::SUCCESS;
    return isCompacted ? compact.substr(0, size) : std::string(text);
}

JsonMember memberOf(std::string_view key, simdjson::ondemand::value value) {
    using enum JsonMember::Kind;
    using Type = simdjson::ondemand::json_type;
    const auto member = [key](JsonMember::Kind kind, std::string_view text) {
        return JsonMember{.key = std::string(key), .kind = kind, .text = std::string(text)};
    };
    switch (value.type().value()) {
    case Type::object: return member(Object, compactJson(value.get_object().value().raw_json().value()));
    case Type::array: return member(Array, compactJson(value.get_array().value().raw_json().value()));
    case Type::number: return member(JsonMember::Kind::Number, trimmed(value.raw_json_token()));
    case Type::string: break;
    default: return member(Constant, trimmed(value.raw_json_token()));
    }
    // A string cut between the halves of a surrogate pair cannot be decoded, and stays as it was written.
    const std::string_view written = trimmed(value.raw_json_token());
    std::string_view words;
    const bool isDecoded = value.get_string().get(words) == simdjson::SUCCESS;
    return member(String, isDecoded ? words : written.substr(1, written.size() - 2));
}

} // namespace

struct JsonObjectReader::Parser {
    simdjson::ondemand::parser parser;
    std::string padded;

    std::vector<JsonMember> read(std::string_view text) {
        padded.assign(text).append(simdjson::SIMDJSON_PADDING, ' ');
        std::vector<JsonMember> members;
        try {
            simdjson::ondemand::document document = parser.iterate(padded.data(), text.size(), padded.size());
            for (simdjson::ondemand::field field : document.get_object()) {
                const std::string_view key = field.unescaped_key();
                members.push_back(memberOf(key, field.value()));
            }
            const bool isAllRead = document.current_location().error() == simdjson::OUT_OF_BOUNDS;
            return isAllRead ? std::move(members) : std::vector<JsonMember>();
        } catch (const simdjson::simdjson_error& error) {
            if (error.error() == simdjson::MEMALLOC) {
                throw std::bad_alloc();
            }
            return {};
        }
    }
};

JsonObjectReader::JsonObjectReader() : parser_(std::make_unique<Parser>()) {}
JsonObjectReader::~JsonObjectReader() = default;

std::vector<JsonMember> JsonObjectReader::read(std::string_view text) {
    static const QRegularExpression spareComma(R"re("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|,(?=\s*(?:[}\]]|$)))re");
    if (!text.starts_with('{')) {
        return {};
    }
    std::vector<JsonMember> members = parser_->read(text.substr(0, text.find_last_not_of(", ") + 1));
    return !members.empty() ? std::move(members)
                            : parser_->read(fromUtf8(text).remove(spareComma).replace('\t', ' ').toStdString());
}

} // namespace lightcone
