#include "import/log/header.h"

#include "base/strings.h"

#include <QRegularExpression>

namespace lightcone {
namespace {

/// People leave the second line out, and then a record or the first execution's name stands there.
bool startsBody(const LogPattern& pattern, std::string_view text) {
    std::string_view rest = text;
    const std::string_view line = trimmed(takeLine(rest));
    if (line.contains("(?<trace>") || line.contains(".*") || line.starts_with('^')) {
        return false;
    }
    const bool namesRun =
        line.starts_with("===") && line.find_first_not_of("= ") != std::string_view::npos && !line.contains('\\');
    return namesRun ||
           attempt([&] { return firstClockOf({.record = pattern.record}, text, 1).has_value(); }).value_or(false) ||
           (line.contains("{\"") && line.contains("\":"));
}

} // namespace

bool LogHeader::isUsual() const {
    static const QRegularExpression clockFirst(
        R"(^\(\?<host>\\S[*+]\) \(\?<clock>\\?\{\.\*\\?\}\)\\n\(\?<event>\.\*\)$)");
    return pattern.delimiter.isEmpty() && pattern.record.contains(clockFirst);
}

/// ShiViz wants it on line 1, but people put titles above it. Below a record it is a label.
LogHeader headerOf(std::string_view sample) {
    constexpr qsizetype latestLine = 10;
    std::string_view rest = sample;
    for (qsizetype number = 1; number <= latestLine; ++number) {
        const std::string_view line = trimmed(takeLine(rest));
        if (line.contains("(?<host>") && line.contains("(?<clock>")) {
            LogHeader header{.pattern = {.record = fromUtf8(line), .isAnchored = true},
                             .line = number,
                             .lastLine = number,
                             .body = rest};
            const std::string_view second = trimmed(takeLine(rest));
            if (second.empty() || !startsBody(header.pattern, header.body)) {
                header.pattern.delimiter = fromUtf8(second);
                header.hasOneRun = second.empty();
                header.body = rest;
                ++header.lastLine;
            }
            return header;
        }
        if (line.contains("{\"") && line.ends_with('}')) {
            break;
        }
    }
    return {.body = sample};
}

} // namespace lightcone
