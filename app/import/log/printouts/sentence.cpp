#include "import/log/printouts/sentence.h"

#include "import/log/printouts/letters.h"
#include "import/log/printouts/vocabulary.h"

#include <array>

namespace lightcone::printouts {
namespace {

enum class Script : std::uint8_t { Sign, Opener, Letter, Chinese };

/// By a character's first byte in UTF-8. Those of arrows, full-width signs and emoji may be openers, so are tried.
constexpr std::array<Script, 256> scriptOfByte = [] {
    std::array<Script, 256> scripts{};
    for (std::size_t byte = 0; byte < scripts.size(); ++byte) {
        const auto letter = static_cast<char>(byte);
        if (isAsciiWordLetter(letter) || (byte >= 0xC3 && byte <= 0xE1) || (byte >= 0xEA && byte <= 0xED)) {
            scripts.at(byte) = Script::Letter;
        } else if (byte >= 0xE4 && byte <= 0xE9) {
            scripts.at(byte) = Script::Chinese;
        } else if (std::string_view("[({<\xE2\xE3\xEF").contains(letter)) {
            scripts.at(byte) = Script::Opener;
        }
    }
    return scripts;
}();

Script scriptOf(char byte) {
    return scriptOfByte.at(static_cast<unsigned char>(byte));
}

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::size_t endOfLetters(std::string_view text, std::size_t start) {
    std::size_t end = start;
    while (true) {
        while (end < text.size() && (scriptOf(text[end]) == Script::Letter || continuesCharacter(text[end]))) {
            ++end;
        }
        if (end + 1 >= text.size() || text[end] == ' ') {
            return end;
        }
        const bool isInNumber = isDigit(text[start]) && joinsDigits(text[end]) && isDigit(text[end + 1]);
        const bool isInName = (text[end] == '@' || (text[end] == '-' && !isDigit(text[end - 1]))) &&
                              scriptOf(text[end + 1]) == Script::Letter;
        if (!isInNumber && !isInName) {
            return end;
        }
        ++end;
    }
}

std::size_t endOfChinese(std::string_view text, std::size_t start) {
    constexpr std::size_t characterSize = 3;
    if (const std::size_t known = vocabulary::chineseWordAt(text.substr(start))) {
        return start + known;
    }
    std::size_t end = start + characterSize;
    while (end < text.size() && scriptOf(text[end]) == Script::Chinese &&
           vocabulary::chineseWordAt(text.substr(end)) == 0) {
        end += characterSize;
    }
    return std::min(end, text.size());
}

} // namespace

void Sentence::read(std::string_view text, StampNotation notation) {
    constexpr std::size_t mostWords = 400; // Keeps the search for a bare stamp in a long line from being quadratic.
    text_ = text;
    words_.clear();
    stamps_.clear();
    entries_.clear();
    const bool isBare = notation.isBare();
    for (std::size_t at = 0; at < text.size();) {
        const Script script = scriptOf(text[at]);
        if (script == Script::Sign) {
            ++at;
        } else if (script == Script::Opener) {
            at += std::max<std::size_t>(isBare ? 0 : addStamp(at, notation), 1);
        } else if (const std::size_t size = isBare && words_.size() < mostWords ? addStamp(at, notation) : 0) {
            at += size;
        } else {
            at = addWord(at, script == Script::Letter ? endOfLetters(text, at) : endOfChinese(text, at));
        }
    }
    if (notation.isNumber()) {
        addNumbers();
    }
}

std::size_t Sentence::addStamp(std::size_t at, StampNotation notation) {
    const std::size_t first = entries_.size();
    const std::size_t size = readStamp(text_.substr(at), notation, entries_);
    if (size > 0) {
        stamps_.push_back({.range = {.begin = at, .end = at + size},
                           .wordsBefore = words_.size(),
                           .firstEntry = first,
                           .entries = entries_.size() - first});
    }
    return size;
}

std::size_t Sentence::addWord(std::size_t at, std::size_t end) {
    std::size_t numberAt = end;
    while (numberAt > at && isDigit(text_[numberAt - 1])) {
        --numberAt;
    }
    const bool isNumbered = (numberAt == at || !isDigit(text_[at])) && end - numberAt <= mostCounterDigits;
    words_.push_back({.range = {.begin = at, .end = end}, .numberAt = isNumbered ? numberAt : end});
    return end;
}

void Sentence::addNumbers() {
    for (std::size_t index = 0; index < words_.size(); ++index) {
        if (const std::string_view digits = numberOf(index); !digits.empty()) {
            stamps_.push_back({.range = {.begin = words_[index].numberAt, .end = words_[index].range.end},
                               .wordsBefore = index,
                               .firstEntry = entries_.size(),
                               .entries = 1});
            Count& count = entries_.emplace_back().count;
            for (const char digit : digits) {
                count = (count * 10) + static_cast<Count>(digit - '0');
            }
        }
    }
}

std::string_view Sentence::nounOf(std::size_t index) const {
    const auto& [range, numberAt] = words_[index];
    if (numberAt == range.end) {
        return {};
    }
    if (numberAt == range.begin) {
        return wordBefore(index);
    }
    const bool isParted = text_[numberAt - 1] == '-' || text_[numberAt - 1] == '_';
    return text_.substr(range.begin, numberAt - range.begin - (isParted ? 1 : 0));
}

std::string_view Sentence::cueOf(const Stamp& stamp) const {
    return isGlued(stamp) ? nounOf(stamp.wordsBefore) : wordBefore(stamp.wordsBefore);
}

bool Sentence::isPlain(std::size_t index) const {
    return word(index).size() > 1 && std::ranges::none_of(word(index), isDigit);
}

} // namespace lightcone::printouts
