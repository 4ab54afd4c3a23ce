#include "import/log/clock_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lightcone {
namespace {

/// Skips spaces, then takes the sign if it is next.
inline bool takeSign(std::string_view& rest, char sign) {
    while (!rest.empty() && static_cast<unsigned char>(rest.front()) <= ' ') {
        rest.remove_prefix(1);
    }
    const bool isNext = rest.starts_with(sign);
    rest.remove_prefix(isNext ? 1 : 0);
    return isNext;
}

bool readCounter(std::string_view& rest, Count& count) {
    const bool isQuoted = takeSign(rest, '"');
    std::size_t digits = 0;
    for (; digits < rest.size() && rest[digits] >= '0' && rest[digits] <= '9' && digits < 18; ++digits) {
        count = (count * 10) + static_cast<Count>(rest[digits] - '0');
    }
    rest.remove_prefix(digits);
    rest.remove_prefix(rest.starts_with(".0") ? 2 : 0);
    return digits > 0 && count <= limits::missing.max && (!isQuoted || takeSign(rest, '"'));
}

/// Nearly every entry is `"host":12` exactly, which can be read in one sweep. Returns its length, or 0 for any other.
std::size_t readPlainEntry(std::string_view text, ClockText::Entry& entry) {
    constexpr std::size_t mostDigits = 14;
    std::size_t quote = 1;
    while (quote < text.size() && text[quote] != '"' && text[quote] != '\\') {
        ++quote;
    }
    const std::size_t first = quote + 2;
    if (quote == 1 || first >= text.size() || text[0] != '"' || text[quote] != '"' || text[quote + 1] != ':') {
        return 0;
    }
    Count count = 0;
    std::size_t end = first;
    for (; end < text.size() && text[end] >= '0' && text[end] <= '9'; ++end) {
        count = (count * 10) + static_cast<Count>(text[end] - '0');
    }
    if (end == first || end > first + mostDigits || end == text.size() || text[end] == '.') {
        return 0;
    }
    entry = {.host = {&text[1], quote - 1}, .count = count};
    return end;
}

} // namespace

bool ClockText::readHost(std::string_view& rest, std::string_view& host) {
    std::size_t end = 0;
    if (takeSign(rest, '"')) {
        bool hasEscape = false;
        for (; end < rest.size() && rest[end] != '"'; ++end) {
            if (rest[end] == '\\') {
                hasEscape = true;
                ++end;
            }
        }
        host = rest.substr(0, end++);
        if (hasEscape) {
            const QByteArray json = "[\"" + QByteArrayView(host).toByteArray() + "\"]";
            host = unescaped_.emplace_back(QJsonDocument::fromJson(json).array().at(0).toString().toStdString());
        }
    } else if (const std::string_view quote = rest.starts_with('\'') ? "'" : "\\\""; rest.starts_with(quote)) {
        rest.remove_prefix(quote.size());
        host = rest.substr(0, rest.find(quote));
        end = host.size() + quote.size();
    } else {
        host = rest.substr(0, rest.find_first_of(":= ,{}\""));
        end = host.size();
    }
    if (end > rest.size()) {
        return false;
    }
    rest.remove_prefix(end);
    return !host.empty();
}

std::size_t ClockText::read(std::string_view text) {
    entries_.clear();
    if (!unescaped_.empty()) {
        unescaped_.clear();
    }
    std::string_view rest = text;
    if (!takeSign(rest, '{')) {
        return 0;
    }
    for (bool mayGoOn = true; !takeSign(rest, '}'); mayGoOn = takeSign(rest, ',')) {
        Entry& entry = entries_.emplace_back();
        if (!mayGoOn) {
            return 0;
        }
        if (const std::size_t length = readPlainEntry(rest, entry)) {
            rest.remove_prefix(length);
            continue;
        }
        const bool isRead = readHost(rest, entry.host) && (takeSign(rest, ':') || takeSign(rest, '=')) &&
                            readCounter(rest, entry.count);
        if (!isRead) {
            return 0;
        }
    }
    return text.size() - rest.size();
}

} // namespace lightcone
