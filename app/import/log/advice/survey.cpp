#include "import/log/advice/survey.h"

#include "import/line_reader.h"
#include "import/log/advice/lacks.h"
#include "import/log/advice/pieces.h"
#include "import/log/verbs.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

namespace lightcone {
namespace {

/// One range of each record, which is empty where the record has none.
using TextColumn = std::vector<TextRange>;

bool isNumeral(std::string_view word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// A line each; or a paragraph each, if those have one clock among several lines.
std::vector<RecordParts> surveyedRecords(std::string_view text, const QString& file) {
    constexpr std::size_t mostLines = 200;
    constexpr std::size_t mostBytes = 2000;
    std::vector<RecordParts> lines;
    std::vector<RecordParts> blocks;
    for (qsizetype number = 1; !text.empty() && lines.size() < mostLines; ++number) {
        const std::string line(trimmed(takeLine(text)).substr(0, mostBytes));
        if (line.empty()) {
            continue;
        }
        const bool goesOn = !lines.empty() && lines.back().record.line == number - 1;
        lines.push_back({.record = {.file = file, .line = number, .text = line}});
        if (goesOn) {
            blocks.back().record.text += '\n' + line;
        } else {
            blocks.push_back(lines.back());
        }
    }
    const auto isBlock = [](const RecordParts& parts) {
        return parts.record.text.contains('\n') && clockLikesIn(parts.record.text).size() == 1;
    };
    return 2 * std::ranges::count_if(blocks, isBlock) > std::ssize(blocks) ? blocks : lines;
}

/// Each record's first word that suits, then its second, and so on.
std::vector<TextColumn> wordColumns(const std::vector<RecordParts>& records, bool (*suits)(std::string_view word)) {
    constexpr std::size_t mostColumns = 10;
    std::vector<TextColumn> columns(mostColumns, TextColumn(records.size()));
    for (std::size_t row = 0; row < records.size(); ++row) {
        const RecordParts& parts = records[row];
        std::size_t column = 0;
        for (const TextRange word : wordsIn(parts.record.text)) {
            const bool isInClock =
                std::ranges::any_of(parts.clockCandidates, [&](TextRange clock) { return clock.overlaps(word); });
            if (column < mostColumns && !isInClock && suits(word.in(parts.record.text))) {
                columns[column++][row] = word;
            }
        }
    }
    return columns;
}

std::vector<qulonglong> countersOf(const RecordParts& parts) {
    const std::string_view clock = parts.clock.in(parts.record.text);
    std::vector<qulonglong> counters;
    for (const TextRange word : wordsIn(clock)) {
        if (isNumeral(word.in(clock))) {
            counters.push_back(decodedInPlace(word.in(clock)).toULongLong());
        }
    }
    return counters;
}

/// How often an entry falls from a host's record to its next, if those are the hosts.
std::size_t fallsAlong(const TextColumn& hosts, const std::vector<RecordParts>& records) {
    std::map<std::string_view, std::vector<qulonglong>> last;
    std::size_t falls = 0;
    for (std::size_t row = 0; row < records.size(); ++row) {
        const std::vector<qulonglong> now = countersOf(records[row]);
        const auto before = std::exchange(last[hosts[row].in(records[row].record.text)], now);
        falls += before.size() == now.size() && !std::ranges::equal(before, now, std::less_equal()) ? 1 : 0;
    }
    return falls;
}

/// Of the columns that most records fill with few different words, none a verb, the first under which the clocks fall
/// least.
TextColumn likeliestHosts(const std::vector<RecordParts>& records) {
    std::vector<TextColumn> columns = wordColumns(records, [](std::string_view word) {
        const bool isLetter = word.size() == 1 && word >= "A" && word <= "Z";
        return isLetter || (word.front() > '9' && isNumeral(word.substr(word.size() - 1)));
    });
    std::ranges::move(wordColumns(records, [](std::string_view /*word*/) { return true; }),
                      std::back_inserter(columns));
    const auto namesHosts = [&](const TextColumn& column) {
        std::set<std::string_view> names;
        std::size_t filled = 0;
        for (std::size_t row = 0; row < records.size(); ++row) {
            if (!column[row].empty()) {
                names.insert(column[row].in(records[row].record.text));
                ++filled;
            }
        }
        return 4 * filled > 3 * records.size() && names.size() > 1 && names.size() <= (filled / 2) + 1 &&
               std::ranges::all_of(names, [](std::string_view name) { return verbOf(name) == Verb::Other; });
    };
    std::erase_if(columns, std::not_fn(namesHosts));
    const auto found =
        std::ranges::min_element(columns, {}, [&](const TextColumn& column) { return fallsAlong(column, records); });
    return found != columns.end() ? *found : TextColumn(records.size());
}

/// The first column of numbers that rises on each host, but for a few slips.
TextColumn likeliestStamps(const std::vector<RecordParts>& records) {
    const auto rises = [&](const TextColumn& column) {
        std::map<std::string_view, std::pair<std::size_t, std::string_view>> last;
        std::size_t risen = 0;
        for (std::size_t row = 0; row < records.size(); ++row) {
            const std::string_view number = column[row].in(records[row].record.text);
            const auto before =
                std::exchange(last[records[row].host.in(records[row].record.text)], {number.size(), number});
            risen += !records[row].host.empty() && column[row] != records[row].host &&
                             before < std::pair(number.size(), number)
                         ? 1
                         : 0;
        }
        return 4 * risen > 3 * records.size();
    };
    const std::vector<TextColumn> columns = wordColumns(records, isNumeral);
    const auto found = std::ranges::find_if(columns, rises);
    return found != columns.end() ? *found : TextColumn(records.size());
}

void markColumn(std::vector<RecordParts>& records, TextRange RecordParts::* part, const TextColumn& column) {
    for (std::size_t row = 0; row < records.size(); ++row) {
        records[row].*part = column[row];
    }
}

bool anyHas(const std::vector<RecordParts>& records, TextRange RecordParts::* part) {
    return std::ranges::any_of(records, [&](const RecordParts& parts) { return !(parts.*part).empty(); });
}

/// Of records that each have a vector.
Cause lackBesideVectors(const std::vector<RecordParts>& records) {
    constexpr std::size_t mostDigits = 15;
    std::map<std::size_t, std::vector<qsizetype>> linesByLength;
    for (const RecordParts& parts : records) {
        const std::string_view clock = parts.clock.in(parts.record.text);
        const std::vector<TextRange> words = wordsIn(clock);
        if (std::ranges::any_of(
                words, [&](TextRange word) { return word.size() > mostDigits && isNumeral(word.in(clock)); })) {
            return faults::CounterTooLarge{.line = parts.record.line};
        }
        if (std::ranges::all_of(words, [&](TextRange word) { return isNumeral(word.in(clock)); })) {
            linesByLength[words.size()].push_back(parts.record.line);
        }
    }
    if (linesByLength.size() > 1) {
        const auto countOf = [](const auto& length) { return length.second.size(); };
        const std::size_t usual = std::ranges::max_element(linesByLength, {}, countOf)->first;
        linesByLength.erase(usual);
        const auto& [entries, lines] = *linesByLength.begin();
        return faults::ClockLengthsDiffer{.line = lines.front(), .entries = entries, .usual = usual};
    }
    return anyHas(records, &RecordParts::host) ? Cause(faults::NoReadingFits{}) : faults::NoHostBesideClocks{};
}

} // namespace

Survey surveyOf(std::string_view sample, const QString& file) {
    std::vector<RecordParts> records = surveyedRecords(sample, file);
    for (RecordParts& parts : records) {
        parts.clockCandidates = clockLikesIn(parts.record.text);
        parts.clock = parts.clockCandidates.empty() ? TextRange() : parts.clockCandidates.back();
    }
    const bool hasVectors = anyHas(records, &RecordParts::clock);
    std::erase_if(records, [&](const RecordParts& parts) { return hasVectors && parts.clock.empty(); });
    markColumn(records, &RecordParts::host, likeliestHosts(records));
    if (hasVectors) {
        return {.lack = lackBesideVectors(records), .records = records};
    }
    markColumn(records, &RecordParts::clock, likeliestStamps(records));
    return {.lack = anyHas(records, &RecordParts::clock) ? Cause(faults::OnlyNumbers{}) : faults::NoClockOnAnyLine{},
            .records = records};
}

} // namespace lightcone
