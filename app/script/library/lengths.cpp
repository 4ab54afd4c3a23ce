#include "script/library/library.h"

#include <algorithm>

namespace lightcone::script {
namespace {

std::size_t endOf(std::string_view source, std::string_view closing, std::size_t from) {
    const std::size_t found = source.find(closing, from);
    return found != std::string_view::npos ? found + closing.size() : source.size();
}

/// Of the `[==[ ... ]==]` that starts the source, or 0.
std::size_t longBracketSize(std::string_view source) {
    const std::size_t second = source.starts_with('[') ? source.find_first_not_of('=', 1) : std::string_view::npos;
    if (second == std::string_view::npos || source[second] != '[') {
        return 0;
    }
    return endOf(source, ']' + std::string(second - 1, '=') + ']', second);
}

/// Of the string, the comment or else the one character that starts the source.
std::size_t tokenSize(std::string_view source) {
    const char first = source.front();
    if (first == '"' || first == '\'') {
        std::size_t at = 1;
        while (at < source.size() && source[at] != first) {
            at += source[at] == '\\' ? 2 : 1;
        }
        return std::min(at + 1, source.size());
    }
    if (first == '-' && source.starts_with("--")) {
        const std::size_t bracketed = longBracketSize(source.substr(2));
        return bracketed > 0 ? 2 + bracketed : std::min(source.find_first_of("\r\n"), source.size());
    }
    return first == '[' ? std::max<std::size_t>(longBracketSize(source), 1) : 1;
}

} // namespace

std::string withLengthsAsPowers(std::string_view source) {
    std::string spelled;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < source.size(); at += tokenSize(source.substr(at))) {
        if (source[at] == '#') {
            spelled.append(source.substr(copied, at - copied)).append(" false^");
            copied = at + 1;
        }
    }
    return spelled.append(source.substr(copied));
}

} // namespace lightcone::script
