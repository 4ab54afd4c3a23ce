#include "analysis/lateness/time_text.h"

#include "import/spans/span_times.h"

#include <lightcone/query/letters.h>

namespace lightcone {
namespace {

using namespace std::chrono_literals;

/// In the form, 0 stands for a digit and - for a dash or a slash.
bool startsInForm(std::string_view text, std::string_view form) {
    return std::ranges::equal(text.substr(0, form.size()), form, [](char letter, char wanted) {
        return wanted == '0' ? isDigit(letter) : letter == wanted || (wanted == '-' && letter == '/');
    });
}

std::string_view leadingDigits(std::string_view text) {
    return {text.begin(), std::ranges::find_if_not(text, isDigit)};
}

/// Of its first `count` digits, with zeros for those that it lacks. There are at most 19.
std::uint64_t paddedNumber(std::string_view digits, std::size_t count) {
    std::uint64_t number = 0;
    for (std::size_t index = 0; index < count; ++index) {
        number = (number * 10) + (index < digits.size() ? digits[index] - '0' : 0);
    }
    return number;
}

int numberAt(std::string_view text, std::size_t start, std::size_t count) {
    return static_cast<int>(paddedNumber(text.substr(start), count));
}

std::optional<WrittenTime> readTimeNumber(std::string_view whole, std::string_view fraction) {
    // From 2001 on, seconds since 1970 have 10 digits, and each finer unit three more.
    const bool isInstant = whole.size() >= 10 && whole.size() % 3 == 1 && whole.front() != '0';
    constexpr std::size_t mostDigits = 19;
    const std::size_t digits = isInstant ? mostDigits : whole.size() + 6;
    if (whole.size() > mostDigits || digits > mostDigits) {
        return std::nullopt;
    }
    const std::uint64_t number = paddedNumber(std::string(whole).append(fraction), digits);
    if (std::cmp_greater_equal(number, spans::timeLimit.count())) {
        return std::nullopt;
    }
    return WrittenTime{.kind = isInstant ? WrittenTime::Kind::Instant : WrittenTime::Kind::Number,
                       .time = spans::Nanos(number)};
}

/// How far ahead of UTC the zone at its start is.
std::chrono::minutes zoneAhead(std::string_view text) {
    text.remove_prefix(text.starts_with(' ') ? 1 : 0);
    if (!text.starts_with('+') && !text.starts_with('-')) {
        return {};
    }
    const bool hasColon = startsInForm(text.substr(1), "00:00");
    if (!hasColon && leadingDigits(text.substr(1)).size() != 4) {
        return {};
    }
    const std::chrono::minutes size((numberAt(text, 1, 2) * 60) + numberAt(text, hasColon ? 4 : 3, 2));
    return text.starts_with('-') ? -size : size;
}

/// The date at its end, before one sign.
std::optional<std::chrono::sys_days> dayBefore(std::string_view text) {
    constexpr std::string_view form = "0000-00-00";
    text.remove_prefix(text.size() - std::min(text.size(), form.size() + 1));
    if (!startsInForm(text, form)) {
        return std::nullopt;
    }
    const int year = numberAt(text, 0, 4);
    const std::chrono::year_month_day date = std::chrono::year(year) / numberAt(text, 5, 2) / numberAt(text, 8, 2);
    return date.ok() && year > 1970 && year < 2115 ? std::optional(std::chrono::sys_days(date)) : std::nullopt;
}

/// `colon` follows the hour.
std::optional<WrittenTime> readClockAt(std::string_view text, std::size_t colon) {
    if (colon == 0 || !startsInForm(text.substr(colon - 1), "0:00:00")) {
        return std::nullopt;
    }
    const std::size_t start = colon - (colon > 1 && isDigit(text[colon - 2]) ? 2 : 1);
    const std::chrono::hours hours(numberAt(text, start, colon - start));
    const std::chrono::minutes minutes(numberAt(text, colon + 1, 2));
    const std::chrono::seconds seconds(numberAt(text, colon + 4, 2));
    std::string_view rest = text.substr(colon + 6);
    const bool isPartOfMore = (start > 0 && isDigit(text[start - 1])) ||
                              (start >= 6 && startsInForm(text.substr(start - 6), "00:00:")) ||
                              startsInForm(rest, ":00:");
    if (hours >= 24h || minutes >= 60min || seconds > 60s || isPartOfMore) {
        return std::nullopt;
    }
    spans::Nanos time = hours + minutes + seconds;
    if (startsInForm(rest, ".0") || startsInForm(rest, ",0") || startsInForm(rest, ":0")) {
        const std::string_view fraction = leadingDigits(rest.substr(1));
        time += spans::Nanos(paddedNumber(fraction, 9));
        rest.remove_prefix(fraction.size() + 1);
    }
    if (rest.starts_with(" PM") || rest.starts_with(" AM")) {
        time += (hours % 12h) - hours + (rest.starts_with(" PM") ? 12h : 0h);
    }
    time -= zoneAhead(rest);
    if (const std::optional<std::chrono::sys_days> day = dayBefore(text.substr(0, start))) {
        return WrittenTime{.kind = WrittenTime::Kind::Instant, .time = day->time_since_epoch() + time};
    }
    return WrittenTime{.kind = WrittenTime::Kind::TimeOfDay, .time = (time + std::chrono::days(7)) % 24h};
}

} // namespace

std::optional<WrittenTime> readWrittenTime(std::string_view text) {
    const std::string_view whole = leadingDigits(text);
    const std::string_view rest = text.substr(whole.size());
    const std::string_view fraction = rest.substr(rest.starts_with('.') ? 1 : 0);
    if (!whole.empty() && leadingDigits(fraction) == fraction) {
        return readTimeNumber(whole, fraction);
    }
    for (std::size_t colon = text.find(':'); colon != std::string_view::npos; colon = text.find(':', colon + 1)) {
        if (const std::optional<WrittenTime> time = readClockAt(text, colon)) {
            return time;
        }
    }
    return std::nullopt;
}

} // namespace lightcone
