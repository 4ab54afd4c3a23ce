#include "import/log/printouts/stamp_text.h"

#include "import/log/printouts/letters.h"

#include <array>
#include <span>

namespace lightcone::printouts {
namespace {

using Signs = std::span<const std::string_view>;

constexpr auto stampOpeners = std::to_array<std::string_view>({"[", "(", "{", "<", "（", "【", "⟨"});
constexpr auto stampClosers = std::to_array<std::string_view>({"]", ")", "}", ">", "）", "】", "⟩"});
constexpr auto entrySeparators = std::to_array<std::string_view>({",", ";", "|", "，", "、"});
constexpr auto pairSigns = std::to_array<std::string_view>({":", "=>", "=", "->", "："});

class StampCursor {
public:
    StampCursor(std::string_view text, std::vector<StampEntry>& entries) : rest_(text), entries_(&entries) {}

    [[nodiscard]] std::size_t left() const { return rest_.size(); }

    bool readList() {
        if (!take(stampOpeners)) {
            return false;
        }
        skipPadding();
        while (readCount({})) {
            takeFraction();
            skipPadding();
            take(entrySeparators);
            skipPadding();
        }
        return take(stampClosers);
    }

    /// The same separator stands between all of its numbers.
    bool readBareList() {
        std::string_view separator;
        std::string_view end = rest_;
        while (readCount({})) {
            if (continuesWord()) {
                entries_->pop_back();
                break;
            }
            end = rest_;
            take(Signs(entrySeparators).first(2));
            skipSpaces();
            const std::string_view gap = end.substr(0, end.size() - rest_.size());
            if (!separator.empty() && gap.substr(0, 1) != separator.substr(0, 1)) {
                break;
            }
            separator = gap;
        }
        rest_ = end;
        return true;
    }

    bool readMap() {
        const bool isBraced = rest_.starts_with('{');
        if (!take(stampOpeners)) {
            return false;
        }
        std::size_t pairs = 0;
        for (skipSpaces(); !take(stampClosers); ++pairs) {
            if (!readEnclosedPair() && !readPair()) {
                return false;
            }
            skipPadding();
            take(entrySeparators);
            skipSpaces();
        }
        // [09:15] is a time of day.
        return pairs > 1 || (pairs == 1 && (isBraced || !isTwoDigits(entries_->back().key)));
    }

    bool readBareMap() {
        std::string_view end = rest_;
        for (std::size_t had = entries_->size(); readPair(); had = entries_->size()) {
            if (continuesWord() || isDigit(entries_->back().key.front())) {
                entries_->resize(had);
                break;
            }
            end = rest_;
            take(Signs(entrySeparators).first(2));
            skipSpaces();
        }
        rest_ = end;
        return true;
    }

private:
    static bool isTwoDigits(std::string_view key) { return key.size() == 2 && isDigit(key[0]) && isDigit(key[1]); }
    static bool isQuote(char letter) { return letter == '"' || letter == '\'' || letter == '\\'; }

    bool take(Signs signs) {
        const auto found = std::ranges::find_if(signs, [this](std::string_view sign) {
            return rest_.starts_with(sign.front()) && rest_.starts_with(sign);
        });
        const bool isNext = found != signs.end();
        rest_.remove_prefix(isNext ? found->size() : 0);
        return isNext;
    }

    void skipSpaces() {
        while (rest_.starts_with(' ') || rest_.starts_with('\t')) {
            rest_.remove_prefix(1);
        }
    }

    void skipPadding() {
        while (!rest_.empty() && (rest_.front() == ' ' || rest_.front() == '\t' || isQuote(rest_.front()))) {
            rest_.remove_prefix(1);
        }
    }

    /// NumPy prints whole numbers as "1." and others as "1.0".
    void takeFraction() {
        if (rest_.starts_with('.') && (rest_.size() < 2 || !isDigit(rest_[1]) || rest_[1] == '0')) {
            const std::size_t end = std::min(rest_.find_first_not_of('0', 1), rest_.size());
            rest_.remove_prefix(end < rest_.size() && isDigit(rest_[end]) ? 0 : end);
        }
    }

    /// The number just read is only the start of a time, a date or a name.
    [[nodiscard]] bool continuesWord() const {
        return !rest_.empty() && (isAsciiWordLetter(rest_.front()) ||
                                  (rest_.size() > 1 && isDigit(rest_[1]) && joinsDigits(rest_.front())));
    }

    bool readCount(std::string_view key) {
        Count count = 0;
        std::size_t digits = 0;
        for (; digits < rest_.size() && isDigit(rest_[digits]); ++digits) {
            count = (count * 10) + static_cast<Count>(rest_[digits] - '0');
        }
        if (digits == 0 || digits > mostCounterDigits) {
            return false;
        }
        rest_.remove_prefix(digits);
        entries_->push_back({.key = key, .count = count});
        return true;
    }

    std::string_view readKey() {
        constexpr std::size_t longestKey = 100;
        rest_.remove_prefix(rest_.starts_with(':') ? 1 : 0); // As Ruby and Clojure write a name.
        const bool isQuoted = !rest_.empty() && isQuote(rest_.front());
        skipPadding();
        const std::string_view start = rest_.substr(0, longestKey);
        std::size_t end = std::min(start.find_first_of(isQuoted ? "\"'\\" : " \t\n:=,;|()[]{}<>\"'"), start.size());
        if (!isQuoted) {
            end = std::min(end, start.substr(0, end).find("："));
            end -= end > 0 && start.substr(end - 1).starts_with("->") ? 1 : 0;
            // A port belongs to its host, as in map[db:8080:1], and a number to its noun, as in {Node 1=2}.
            const std::size_t next = start.find_first_not_of("0123456789", end + 1);
            const bool goesOn = next != std::string_view::npos && next > end + 1 &&
                                (start[end] == ':' || start[end] == ' ') && (start[next] == ':' || start[next] == '=');
            end = goesOn ? next : end;
        }
        rest_.remove_prefix(end);
        skipPadding();
        return start.substr(0, end);
    }

    bool readPair() {
        const std::string_view key = readKey();
        if (key.empty() || !take(pairSigns)) {
            return false;
        }
        skipPadding();
        return readCount(key);
    }

    /// {a,1} or ('a', 1)
    bool readEnclosedPair() {
        if (!take(stampOpeners)) {
            return false;
        }
        skipSpaces();
        const std::string_view key = readKey();
        if (!take(entrySeparators)) {
            take(pairSigns);
        }
        skipPadding();
        if (key.empty() || !readCount(key)) {
            return false;
        }
        skipPadding();
        return take(stampClosers);
    }

    std::string_view rest_;
    std::vector<StampEntry>* entries_;
};

} // namespace

std::size_t readStamp(std::string_view text, StampNotation notation, std::vector<StampEntry>& entries) {
    const std::size_t had = entries.size();
    StampCursor cursor(text, entries);
    bool isRead = false;
    switch (notation.kind) {
    case StampNotation::Kind::List: isRead = cursor.readList(); break;
    case StampNotation::Kind::BareList: isRead = cursor.readBareList(); break;
    case StampNotation::Kind::Map: isRead = cursor.readMap(); break;
    case StampNotation::Kind::BareMap: isRead = cursor.readBareMap(); break;
    case StampNotation::Kind::Number: break;
    }
    const std::size_t width = entries.size() - had;
    const std::size_t least = notation.kind == StampNotation::Kind::Map ? 1 : 2;
    if (!isRead || width < least || (notation.width > 0 && width != notation.width)) {
        entries.resize(had);
        return 0;
    }
    return text.size() - cursor.left();
}

} // namespace lightcone::printouts
