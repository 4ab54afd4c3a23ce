#include "import/log/word_scanner.h"

#include <algorithm>
#include <array>

namespace lightcone {
namespace {

enum class Glyph : std::uint8_t { Sign, Digit, Letter, Chinese };

/// By the first byte of a character in UTF-8. Its other bytes count as letters.
constexpr std::array<Glyph, 256> glyphs = [] {
    std::array<Glyph, 256> table{};
    const auto mark = [&](std::size_t first, std::size_t last, Glyph glyph) {
        std::fill(table.begin() + first, table.begin() + last + 1, glyph);
    };
    mark('0', '9', Glyph::Digit);
    mark('A', 'Z', Glyph::Letter);
    mark('a', 'z', Glyph::Letter);
    mark(0x80, 0xE1, Glyph::Letter);
    mark(0xE4, 0xE9, Glyph::Chinese);
    mark(0xEA, 0xED, Glyph::Letter);
    return table;
}();

Glyph glyphAt(std::string_view text, std::size_t at) {
    return at < text.size() ? glyphs.at(static_cast<unsigned char>(text[at])) : Glyph::Sign;
}

bool isSpelt(Glyph glyph) {
    return glyph == Glyph::Digit || glyph == Glyph::Letter;
}

std::size_t characterSize(char first) {
    const auto byte = static_cast<unsigned char>(first);
    return 1 + (byte >= 0xC0 ? 1 : 0) + (byte >= 0xE0 ? 1 : 0) + (byte >= 0xF0 ? 1 : 0);
}

/// The sign holds a word together: msg-7, m1.2, can't, 09:15.
bool joinsWord(std::string_view text, std::size_t at) {
    const Glyph after = glyphAt(text, at + 1);
    switch (text[at]) {
    case '_':
    case '-':
    case '#':
    case '\'': return isSpelt(after);
    case '.': return after == Glyph::Digit;
    case ':': return after == Glyph::Digit && glyphAt(text, at - 1) == Glyph::Digit;
    default: return false;
    }
}

/// The verb among the parts of MSG_SENT or onReceive, if there is one.
WordRole verbWithin(std::string_view word) {
    std::size_t start = 0;
    for (std::size_t end = 1; end <= word.size(); ++end) {
        const bool isSign = glyphAt(word, end) == Glyph::Sign;
        if (isSign || (word[end - 1] >= 'a' && word[end] >= 'A' && word[end] <= 'Z')) {
            const WordRole role = end - start < word.size() ? roleOf(word.substr(start, end - start)) : WordRole{};
            if (role >= WordRole::Send && role <= WordRole::Deliver) {
                return role;
            }
            start = end + (isSign ? 1 : 0);
        }
    }
    return WordRole::Unknown;
}

} // namespace

LabelWord WordScanner::next() {
    while (at_ < label_.size()) {
        const Glyph glyph = glyphAt(label_, at_);
        if (glyph != Glyph::Sign) {
            return glyph == Glyph::Chinese ? takeChinese() : takeSpelt();
        }
        if (const LabelWord quoted = label_[at_] == ' ' ? LabelWord() : takeQuoted(); !quoted.text.empty()) {
            return quoted;
        }
        at_ += characterSize(label_[at_]);
    }
    return {};
}

LabelWord WordScanner::takeSpelt() {
    const std::size_t start = at_;
    bool hasLetter = false;
    bool hasDigit = false;
    for (; at_ < label_.size(); ++at_) {
        const Glyph glyph = glyphAt(label_, at_);
        if (!isSpelt(glyph) && !joinsWord(label_, at_)) {
            break;
        }
        hasLetter = hasLetter || glyph == Glyph::Letter;
        hasDigit = hasDigit || glyph == Glyph::Digit;
    }
    const std::string_view text = label_.substr(start, at_ - start);
    if (!hasDigit) {
        const WordRole role = roleOf(text);
        return {.text = text, .role = role != WordRole::Unknown ? role : verbWithin(text)};
    }
    if (std::ranges::count(text, ':') > 1) {
        return {.text = text, .shape = LabelWord::Shape::Time};
    }
    return {.text = text, .shape = hasLetter ? LabelWord::Shape::Id : LabelWord::Shape::Number};
}

/// A known word, or all up to the next one.
LabelWord WordScanner::takeChinese() {
    const std::size_t start = at_;
    const KnownWord known = chineseWordAt(label_.substr(at_));
    at_ += known.size;
    while (known.size == 0 && glyphAt(label_, at_) == Glyph::Chinese && chineseWordAt(label_.substr(at_)).size == 0) {
        at_ += characterSize(label_[at_]);
    }
    return {.text = label_.substr(start, at_ - start), .role = known.role};
}

LabelWord WordScanner::takeQuoted() {
    constexpr std::size_t longestQuotation = 1000;
    static constexpr auto quotes = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}, {"「", "」"}});
    const std::string_view rest = label_.substr(at_, longestQuotation);
    for (const auto& [opening, closing] : quotes) {
        if (rest.front() != opening.front() || !rest.starts_with(opening)) {
            continue;
        }
        if (const std::size_t end = rest.find(closing, opening.size());
            end != std::string_view::npos && end > opening.size()) {
            at_ += end + closing.size();
            return {.text = rest.substr(opening.size(), end - opening.size()), .shape = LabelWord::Shape::Quoted};
        }
    }
    return {};
}

} // namespace lightcone
