#include "analysis/protocols/memories.h"

#include "analysis/marks.h"
#include "base/tr.h"
#include "script/data_rows.h"
#include "script/scripts.h"

#include <algorithm>
#include <span>

namespace lightcone {
namespace {

using DataRows = std::span<const DataRow>;

/// Each entry at the first row's depth, with the rows inside it.
std::vector<DataRows> siblingsIn(DataRows rows) {
    std::vector<DataRows> entries;
    while (!rows.empty()) {
        const auto next = std::find_if(std::next(rows.begin()), rows.end(),
                                       [&](const DataRow& row) { return row.depth <= rows.front().depth; });
        entries.emplace_back(rows.begin(), next);
        rows = {next, rows.end()};
    }
    return entries;
}

/// Empty if there is none.
DataRows entryCalled(DataRows rows, const QString& key) {
    const std::vector<DataRows> entries = siblingsIn(rows);
    const auto found = std::ranges::find(entries, key, [](DataRows entry) { return entry.front().key; });
    return found != entries.end() ? *found : DataRows();
}

/// The value of one entry, as Lua writes it.
QString literalOf(DataRows entry) {
    QString literal;
    std::vector<int> counts; // Of the entries so far in each open table.
    const auto closeDownTo = [&](std::size_t open) {
        literal += QString(static_cast<qsizetype>(counts.size() - open), u'}');
        counts.resize(open);
    };
    for (const DataRow& row : entry) {
        closeDownTo(static_cast<std::size_t>(row.depth - entry.front().depth));
        if (!counts.empty()) {
            ++counts.back();
            literal += counts.back() > 1 ? ", " : "";
            literal += row.key == fill("[%1]", counts.back()) ? QString() : row.key + " = ";
        }
        literal += row.value;
        if (row.value.isEmpty()) {
            literal += u'{';
            counts.push_back(0);
        }
    }
    closeDownTo(0);
    return literal;
}

/// Keeps both ends, since a list mostly changes at its end.
QString abridged(const QString& words) {
    constexpr qsizetype half = 60;
    return printable(words.size() > (2 * half) + 1 ? words.first(half) + "…" + words.last(half) : words);
}

QString withoutQuotes(DataRows entry) {
    const QString literal = literalOf(entry);
    return abridged(literal.size() > 2 && literal.startsWith(u'"') ? literal.sliced(1).chopped(1) : literal);
}

/// None if the table has no list of that name.
std::optional<std::vector<LogEntry>> logIn(DataRows table) {
    const DataRows log = entryCalled(table, "log");
    if (log.empty() || !log.front().value.isEmpty()) {
        return std::nullopt;
    }
    std::vector<LogEntry> entries;
    for (const DataRows entry : siblingsIn(log.subspan(1))) {
        if (entry.front().key != fill("[%1]", entries.size() + 1)) {
            return std::nullopt;
        }
        const DataRows term = entryCalled(entry.subspan(1), "term");
        const DataRows value = entryCalled(entry.subspan(1), "value");
        entries.push_back(
            {.term = withoutQuotes(term), .value = withoutQuotes(term.empty() && value.empty() ? entry : value)});
    }
    return entries;
}

} // namespace

std::vector<const protocol::Step*> latestSteps(const Analysis& analysis, std::size_t played) {
    const protocol::Enactment& enactment = *analysis.trace().enactment();
    std::vector<const protocol::Step*> latest(enactment.scenario.processes.size());
    // The run begins with each process's start, which has no event if it only prepares.
    for (std::size_t process = 0; process < latest.size(); ++process) {
        latest[process] = enactment.events[process] ? nullptr : &enactment.run.steps[process];
    }
    for (const EventId event : analysis.timeline().events().first(played)) {
        const protocol::Step& step = enactment.stepOf(event);
        latest[step.process] = &step;
    }
    return latest;
}

QStringList entriesOf(std::string_view table, std::string_view before) {
    constexpr qsizetype longestBeside = 24;
    constexpr qsizetype mostEntries = 40;
    std::map<QString, QString> earlier;
    const std::vector<DataRow> earlierRows = rowsOf(before);
    for (const DataRows entry : siblingsIn(earlierRows)) {
        earlier.emplace(entry.front().key, literalOf(entry));
    }
    QStringList entries;
    const auto add = [&](const QString& key, const QString& was, const QString& value) {
        const QString lead = abridged(key) + " = ";
        entries << (was == value ? lead + abridged(value)
                                 : marks::strong(lead + (was.size() > longestBeside ? "…" : abridged(was)) + " → " +
                                                 abridged(value)));
    };
    const std::vector<DataRow> rows = rowsOf(table);
    for (const DataRows entry : siblingsIn(rows)) {
        const auto was = earlier.extract(entry.front().key);
        add(entry.front().key, was.empty() ? "nil" : was.mapped(), literalOf(entry));
    }
    for (const auto& [key, was] : earlier) {
        add(key, was, "nil");
    }
    if (const qsizetype rest = entries.size() - mostEntries; rest > 0) {
        // What has changed is the last to be left out.
        std::ranges::stable_partition(entries, [](const QString& entry) { return entry.startsWith(marks::opening); });
        entries.resize(mostEntries);
        entries << fill(Tr::tr("%1 more"), rest);
    }
    return entries;
}

std::vector<ReplicatedLog> logsOf(const Analysis& analysis, std::optional<std::size_t> played) {
    if (!analysis.trace().enactment()) {
        return {};
    }
    std::vector<ReplicatedLog> logs;
    bool hasAny = false;
    for (const protocol::Step* step : latestSteps(analysis, played.value_or(analysis.timeline().events().size()))) {
        ReplicatedLog log{.process = analysis.laneName(logs.size())};
        const protocol::Memory memory = step != nullptr ? step->reaction.memory : protocol::Memory();
        for (const std::vector<DataRow>& table : {rowsOf(memory.state), rowsOf(memory.disk)}) {
            if (std::optional<std::vector<LogEntry>> entries = logIn(table)) {
                log.entries = std::move(*entries);
                hasAny = true;
            }
            log.committed = std::max<std::size_t>(log.committed, literalOf(entryCalled(table, "commit")).toUInt());
        }
        logs.push_back(std::move(log));
    }
    return hasAny ? logs : std::vector<ReplicatedLog>();
}

std::vector<int> linesRunAt(const protocol::Enactment& enactment, EventId event) {
    const protocol::Step& step = enactment.stepOf(event);
    if (step.input && step.input->name == protocol::crashInput) {
        return {};
    }
    const protocol::Memory memory =
        step.previous ? enactment.run.steps[*step.previous].reaction.memory : protocol::Memory();
    return linesRun(enactment.script, enactment.scenario, step.process, memory, step.stimulus);
}

QString spellLines(const std::vector<int>& lines) {
    QStringList runs;
    for (auto first = lines.begin(); first != lines.end();) {
        const auto gap = std::adjacent_find(first, lines.end(), [](int line, int next) { return next != line + 1; });
        const auto last = gap != lines.end() ? gap : std::prev(gap);
        runs << (first == last ? asText(*first) : fill("%1–%2", *first, *last));
        first = std::next(last);
    }
    return runs.join(", ");
}

} // namespace lightcone
