#include <lightcone/logging/log_text.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace lightcone::logging {
namespace {

using namespace std::string_view_literals;

/// What JavaScript's `\s` matches beyond ASCII, and U+0085.
constexpr std::array wideSpaces{"\u0085"sv, "\u00A0"sv, "\u1680"sv, "\u2000"sv, "\u2001"sv, "\u2002"sv, "\u2003"sv,
                                "\u2004"sv, "\u2005"sv, "\u2006"sv, "\u2007"sv, "\u2008"sv, "\u2009"sv, "\u200A"sv,
                                "\u2028"sv, "\u2029"sv, "\u202F"sv, "\u205F"sv, "\u3000"sv, "\uFEFF"sv};

/// ShiViz keeps hosts as the keys of plain objects, where JavaScript has these already, and some that start with `__`.
constexpr std::array objectKeys{"constructor"sv,    "hasOwnProperty"sv, "isPrototypeOf"sv, "propertyIsEnumerable"sv,
                                "toLocaleString"sv, "toString"sv,       "valueOf"sv};

/// Takes a character's bytes off a text that is not empty, or one byte if they are not UTF-8.
std::string_view takeCharacter(std::string_view& text) {
    const auto isTrailing = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    const auto ones = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text.front())));
    const bool isWhole =
        ones >= 2 && ones <= 4 && ones <= text.size() && std::ranges::all_of(text.substr(1, ones - 1), isTrailing);
    const std::string_view character = text.substr(0, isWhole ? ones : 1);
    text.remove_prefix(character.size());
    return character;
}

bool isBlank(std::string_view character) {
    return static_cast<unsigned char>(character.front()) <= ' ' || character == "\x7F" ||
           (character.size() > 1 && std::ranges::find(wideSpaces, character) != wideSpaces.end());
}

bool suitsHost(std::string_view character) {
    const bool isStray = character.size() == 1 && static_cast<unsigned char>(character.front()) >= 0x80U;
    return !isStray && !isBlank(character) && !R"("\{})"sv.contains(character);
}

bool isHostName(std::string_view name) {
    bool suits = !name.empty();
    while (suits && !name.empty()) {
        suits = suitsHost(takeCharacter(name));
    }
    return suits;
}

void skipJsonSpace(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

bool takeSign(std::string_view& text, char sign) {
    skipJsonSpace(text);
    const bool isThere = text.starts_with(sign);
    text.remove_prefix(isThere ? 1 : 0);
    return isThere;
}

/// `"host": 3`
bool takeEntry(std::string_view& text, NamedClock& clock) {
    if (!takeSign(text, '"')) {
        return false;
    }
    const std::string_view host = text.substr(0, text.find('"'));
    text.remove_prefix(host.size());
    if (!isHostName(host) || !takeSign(text, '"') || !takeSign(text, ':')) {
        return false;
    }
    skipJsonSpace(text);
    Count count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return error == std::errc() && count <= static_cast<Count>(limits::missing.max) &&
           clock.emplace(host, count).second;
}

} // namespace

std::string hostName(std::string_view name) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    const bool isReserved = name.starts_with("__") || std::ranges::find(objectKeys, name) != objectKeys.end();
    std::string word;
    while (!name.empty()) {
        const std::string_view character = takeCharacter(name);
        if (suitsHost(character) && character != "%" && (!isReserved || !word.empty())) {
            word += character;
            continue;
        }
        for (const char byte : character) {
            const auto value = static_cast<unsigned char>(byte);
            word += {'%', digits[value / 16U], digits[value % 16U]};
        }
    }
    return word.empty() ? "%" : word;
}

std::string labelLine(std::string_view label) {
    std::string line;
    while (!label.empty()) {
        const std::string_view character = takeCharacter(label);
        line += isBlank(character) ? " "sv : character;
    }
    return line.find_first_not_of(' ') == std::string::npos ? "event" : line;
}

std::string stampOf(const NamedClock& clock) {
    std::string entries;
    for (const auto& [host, count] : clock) {
        entries += (entries.empty() ? "\"" : ", \"") + host + "\":" + std::to_string(count);
    }
    return '{' + entries + '}';
}

std::optional<NamedClock> clockIn(std::string_view stamp) {
    NamedClock clock;
    for (char sign = '{'; takeSign(stamp, sign); sign = ',') {
        if (!takeEntry(stamp, clock)) {
            return std::nullopt;
        }
    }
    const bool isClosed = takeSign(stamp, '}');
    skipJsonSpace(stamp);
    std::erase_if(clock, [](const auto& entry) { return entry.second == 0; });
    return isClosed && stamp.empty() && !clock.empty() ? std::optional(clock) : std::nullopt;
}

} // namespace lightcone::logging
