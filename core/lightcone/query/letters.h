#pragma once

#include <algorithm>
#include <string_view>

/// ASCII's classes of letters, whatever the locale.
namespace lightcone {

constexpr bool isAscii(char letter) {
    return static_cast<unsigned char>(letter) < 0x80;
}

/// With no early exit, so that many letters are taken at a time.
constexpr bool isAllAscii(std::string_view text) {
    unsigned char all = 0;
    for (const char letter : text) {
        all |= static_cast<unsigned char>(letter);
    }
    return isAscii(static_cast<char>(all));
}

constexpr bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

constexpr bool isSpace(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

constexpr char smallLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool equalInAnyCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, smallLetter, smallLetter);
}

} // namespace lightcone
