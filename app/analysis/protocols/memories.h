#pragma once

#include "analysis/analysis.h"

#include <lightcone/protocol/enactment.h>

/// What a scenario's processes remember, part of the way through its run.
namespace lightcone {

/// For each process, its last step among that many events of the timeline. Null if it has yet to start.
std::vector<const protocol::Step*> latestSteps(const Analysis& analysis, std::size_t played);

/// `key = value` for each entry of a table. One that differs from `before` is marked, and says so in signs too.
QStringList entriesOf(std::string_view table, std::string_view before);

struct LogEntry {
    QString term;
    QString value;

    bool operator==(const LogEntry&) const = default;
};

struct ReplicatedLog {
    QString process;
    std::vector<LogEntry> entries;
    std::size_t committed = 0;

    bool operator==(const ReplicatedLog&) const = default;
};

/// One for each process if any has a list called `log`, with the number called `commit`. None unless it is a scenario.
std::vector<ReplicatedLog> logsOf(const Analysis& analysis, std::optional<std::size_t> played);

/// The script's lines that ran at that event, from 1 and ascending.
std::vector<int> linesRunAt(const protocol::Enactment& enactment, EventId event);
/// Such as "3, 7–9".
QString spellLines(const std::vector<int>& lines);

} // namespace lightcone
