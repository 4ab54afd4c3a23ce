#pragma once

#include <algorithm>
#include <string_view>

namespace lightcone::printouts {

/// A longer number is a time or an id.
inline constexpr std::size_t mostCounterDigits = 9;

constexpr bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

constexpr char smallLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool isAsciiWordLetter(char letter) {
    return isDigit(letter) || (smallLetter(letter) >= 'a' && smallLetter(letter) <= 'z') || letter == '_';
}

/// It stands inside times, dates and addresses.
constexpr bool joinsDigits(char sign) {
    return sign == ':' || sign == '.' || sign == '-' || sign == '/';
}

/// Whatever the case of their ASCII letters.
constexpr bool areSameWord(std::string_view a, std::string_view b) {
    return a.size() == b.size() && std::ranges::equal(a, b, {}, smallLetter, smallLetter);
}

} // namespace lightcone::printouts
