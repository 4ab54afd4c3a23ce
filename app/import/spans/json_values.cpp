#include "import/spans/json_values.h"

#include "base/strings.h"
#include "import/line_reader.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace lightcone::spans {
namespace {

/// A number, a constant or the inside of a string, as it is written.
std::string_view tokenOf(JsonValue& value) {
    const std::string_view token = trimmed(value.raw_json_token());
    return token.starts_with('"') ? token.substr(1, token.size() - 2) : token;
}

QByteArray viewOfBytes(std::string_view text) {
    return QByteArray::fromRawData(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace

std::string_view keyIn(simdjson::ondemand::field& field) {
    const char* const start = field.key().raw();
    const char* end = start;
    while (*end != '"') {
        end += *end == '\\' ? 2 : 1;
    }
    return {start, end};
}

bool isKey(std::string_view key, std::string_view name) {
    std::size_t matched = 0;
    for (std::size_t index = 0; index < key.size(); ++index) {
        const bool startsWord = key[index] == '_' && index + 1 < key.size();
        const int letter = startsWord ? key[++index] - 'a' + 'A' : key[index];
        if (matched == name.size() || name[matched] != letter) {
            return false;
        }
        ++matched;
    }
    return matched == name.size();
}

std::string_view unescaped(std::string_view written, SpanSet& set) {
    if (!written.contains('\\')) {
        return written;
    }
    // Unlike simdjson, Qt reads a string that was cut between the halves of a surrogate pair.
    const QJsonValue read = QJsonDocument::fromJson("[\"" + viewOfBytes(written) + "\"]").array().at(0);
    QString words = read.toString(fromUtf8(written));
    words.replace(QChar::Null, QChar::ReplacementCharacter).replace("\r\n", "\n").replace('\r', '\n');
    return set.keep(words.toStdString());
}

std::string_view wordsOf(JsonValue value, SpanSet& set) {
    if (!isA(value, JsonType::object) && !isA(value, JsonType::array)) {
        return unescaped(tokenOf(value), set);
    }
    const std::string_view json = isA(value, JsonType::object) ? value.get_object().value().raw_json().value()
                                                               : value.get_array().value().raw_json().value();
    std::string compact(json.size() + simdjson::SIMDJSON_PADDING, ' ');
    std::size_t size = 0;
    const bool isCompacted = simdjson::minify(json.data(), json.size(), compact.data(), size) == simdjson::SUCCESS;
    compact.resize(isCompacted ? size : 0);
    return set.keep(std::move(compact));
}

std::string_view idOf(JsonValue value, SpanSet& set) {
    if (!isA(value, JsonType::string) && !isA(value, JsonType::number)) {
        throw JsonError(startOf(value), faults::NeedsSpanId{});
    }
    const std::string_view id = wordsOf(value, set);
    if (id.ends_with('=')) { // Both 8 and 16 bytes need padding.
        const auto decoded = QByteArray::fromBase64Encoding(viewOfBytes(id).replace('-', '+').replace('_', '/'),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        return decoded ? set.keep(decoded.decoded.toHex().toStdString()) : id;
    }
    const bool hasCapitals = std::ranges::any_of(id, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
    return hasCapitals ? set.keep(viewOfBytes(id).toLower().toStdString()) : id;
}

std::optional<Nanos> durationOf(JsonValue value, Nanos unit) {
    const std::string_view digits = tokenOf(value);
    const char* const first = digits.data();
    const char* const end = first + digits.size();
    const std::int64_t limit = timeLimit / unit;
    std::int64_t whole = 0;
    if (const auto [stop, error] = std::from_chars(first, end, whole); stop == end && error == std::errc()) {
        return whole >= 0 && whole < limit ? std::optional(whole * unit) : std::nullopt;
    }
    bool isNumber = false;
    const double number = viewOfBytes(digits).toDouble(&isNumber);
    if (!isNumber) {
        throw JsonError(startOf(value), faults::NeedsSpanTime{});
    }
    if (std::isnan(number) || number < 0 || number >= static_cast<double>(limit)) {
        return std::nullopt;
    }
    const double fraction = number - std::floor(number);
    return (static_cast<std::int64_t>(number) * unit) +
           Nanos(static_cast<std::int64_t>(fraction * static_cast<double>(unit.count())));
}

Nanos timeOf(JsonValue value, Nanos unit) {
    const std::optional<Nanos> time = durationOf(value, unit);
    if (!time) {
        throw JsonError(startOf(value), faults::NeedsSpanTime{});
    }
    return *time;
}

Kind kindOf(std::string_view word) {
    for (std::size_t index = 0; index < kindNames.size(); ++index) {
        const QLatin1String name(kindNames.at(index));
        const bool isItsNumber =
            word.starts_with(static_cast<char>('1' + index)) && (word.size() == 1 || word.substr(1) == ".0");
        if (isItsNumber || QLatin1String(QByteArrayView(word)).endsWith(name, Qt::CaseInsensitive)) {
            return static_cast<Kind>(index);
        }
    }
    return Kind::Internal;
}

} // namespace lightcone::spans
