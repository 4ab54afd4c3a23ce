#include "analysis/clocks/logged_column.h"

#include "notation/logged.h"

#include <QJsonArray>

#include <utility>

namespace lightcone {
namespace {

bool logsLamportStamps(const Trace& trace) {
    return trace.records().stamps() == Records::Stamps::Lamport;
}

/// With names, zeros are left out, as logs do. `own` is the entry to mark, if there is such a one.
void writeAsLogged(const Trace& trace, std::span<const Count> clock, std::size_t own, StampText& text) {
    constexpr std::size_t mostByPosition = 8;
    if (logsLamportStamps(trace)) {
        text.append(clock.front());
        return;
    }
    const VectorStyle style = trace.preamble().notation.vectors;
    const bool hasNames = style == VectorStyle::Named || clock.size() > mostByPosition;
    const std::string_view byPosition = style == VectorStyle::Round ? "()" : "[]";
    const std::string_view brackets = hasNames ? "{}" : byPosition;
    text.words += brackets.front();
    std::string_view separator;
    for (std::size_t lane = 0; lane < clock.size(); ++lane) {
        if (hasNames && clock[lane] == 0 && lane != own) {
            continue;
        }
        text.words += std::exchange(separator, hasNames ? ", " : ",");
        if (hasNames) {
            text.words.append(trace.lane(lane).name) += ':';
        }
        const std::size_t start = text.words.size();
        text.append(clock[lane]);
        if (lane == own) {
            text.ownStart = start;
            text.ownEnd = text.words.size();
        }
    }
    text.words += brackets.back();
}

} // namespace

LoggedColumn::LoggedColumn(const Analysis& analysis) : ClockColumn(analysis) {
    for (const ProcessId process : analysis.trace().processes()) {
        lanes_.emplace(process, lanes_.size());
    }
}

bool LoggedColumn::fits(const Trace& trace) {
    return trace.records().size() > 0 && trace.records().stamps() != Records::Stamps::None;
}

std::vector<Count> LoggedColumn::clockOf(EventId event) const {
    const bool hasOneEntry = logsLamportStamps(analysis().trace());
    std::vector<Count> clock(hasOneEntry ? 1 : lanes_.size());
    for (const auto [host, count] : loggedClock(analysis().trace(), event)) {
        clock[hasOneEntry ? 0 : lanes_.at(host)] = count;
    }
    return clock;
}

void LoggedColumn::write(EventId event, StampText& text) const {
    if (analysis().trace().records().has(event)) {
        writeAsLogged(analysis().trace(), clockOf(event), analysis().order().lane(event), text);
    }
}

QJsonValue LoggedColumn::json(EventId event) const {
    if (!analysis().trace().records().has(event)) {
        return {};
    }
    QJsonArray entries;
    for (const Count count : clockOf(event)) {
        entries.append(static_cast<qint64>(count));
    }
    return logsLamportStamps(analysis().trace()) ? QJsonValue(entries.first()) : QJsonValue(entries);
}

QString spellAsLogged(const Trace& trace, std::span<const Count> clock) {
    StampText text;
    writeAsLogged(trace, clock, clock.size(), text);
    return printable(fromUtf8(text.words));
}

} // namespace lightcone
