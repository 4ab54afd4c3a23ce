#include "import/spans/span_times.h"

#include "base/strings.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace lightcone::spans {
namespace {

constexpr std::string_view instantForm = "0000-00-00T00:00:00.000000000Z";

struct Digits {
    std::size_t first;
    std::size_t count;
};

/// Year, month, day, hour, minute, second and nanosecond.
constexpr std::array<Digits, 7> instantParts{{{.first = 0, .count = 4},
                                              {.first = 5, .count = 2},
                                              {.first = 8, .count = 2},
                                              {.first = 11, .count = 2},
                                              {.first = 14, .count = 2},
                                              {.first = 17, .count = 2},
                                              {.first = 20, .count = 9}}};

} // namespace

std::string instantText(Nanos time) {
    const auto days = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date{std::chrono::sys_days(days)};
    const std::chrono::hh_mm_ss clock(time - days);
    const std::array<std::int64_t, instantParts.size()> numbers{
        static_cast<int>(date.year()),     static_cast<unsigned>(date.month()),
        static_cast<unsigned>(date.day()), clock.hours().count(),
        clock.minutes().count(),           clock.seconds().count(),
        clock.subseconds().count()};
    std::string text(instantForm);
    for (std::size_t part = 0; part < numbers.size(); ++part) {
        std::size_t place = instantParts.at(part).first + instantParts.at(part).count;
        for (std::int64_t rest = numbers.at(part); rest > 0; rest /= 10) {
            text[--place] = static_cast<char>('0' + (rest % 10));
        }
    }
    return text;
}

std::optional<Nanos> readInstant(std::string_view text) {
    const auto fits = [](char letter, char form) {
        return form == '0' ? letter >= '0' && letter <= '9' : letter == form;
    };
    if (!std::ranges::equal(text, instantForm, fits)) {
        return std::nullopt;
    }
    std::array<int, instantParts.size()> numbers{};
    for (std::size_t part = 0; part < numbers.size(); ++part) {
        const char* first = &text[instantParts.at(part).first];
        std::from_chars(first, first + instantParts.at(part).count, numbers.at(part));
    }
    const auto [year, month, day, hour, minute, second, nanosecond] = numbers;
    const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
    if (!date.ok() || year < 1970 || year > 2261) { // Later ones overflow.
        return std::nullopt;
    }
    return std::chrono::sys_days(date).time_since_epoch() + std::chrono::hours(hour) + std::chrono::minutes(minute) +
           std::chrono::seconds(second) + Nanos(nanosecond);
}

std::string millisText(Nanos length) {
    constexpr std::int64_t million = 1'000'000;
    const std::int64_t size = std::abs(length.count());
    std::string decimals = std::to_string(million + (size % million));
    decimals.front() = '.';
    decimals.erase(decimals.find_last_not_of(".0") + 1);
    return (length.count() < 0 ? "-" : "") + std::to_string(size / million) + decimals;
}

QString lengthText(Nanos length) {
    return fromUtf8(millisText(length)) + " ms";
}

bool isOfSpans(const Trace& trace) {
    const std::vector<Attribute> fields = trace.records().fields(EventId(0));
    return std::ranges::all_of(std::array{"service", "span", "edge"}, [&](std::string_view name) {
        return std::ranges::count(fields, name, &Attribute::name) > 0;
    });
}

RecordedTimes recordedTimesOf(const Trace& trace) {
    RecordedTimes times;
    for (std::size_t index = 0; index < trace.eventIdLimit(); ++index) {
        const std::vector<Attribute> fields = trace.records().fields(EventId(index));
        const auto time = std::ranges::find(fields, "time", &Attribute::name);
        times.append(time != fields.end() ? readInstant(time->value) : std::nullopt);
    }
    return times;
}

} // namespace lightcone::spans
