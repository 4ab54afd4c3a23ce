#include "export/page/run_states.h"

#include "analysis/protocols/doings.h"
#include "analysis/protocols/memories.h"
#include "analysis/protocols/standings.h"
#include "base/tr.h"

#include <QJsonObject>

namespace lightcone {
namespace {

/// Each is `[heading, detail, isBroken, events]`, with the events only at the moment that it breaks.
QJsonArray propertiesAt(const Analysis& analysis, std::size_t played) {
    QJsonArray properties;
    for (const Standing& standing : standingsOf(analysis, played)) {
        const bool isBroken = standing.kind == Standing::Kind::Broken;
        QJsonArray events;
        if (standing.played == played) {
            for (const EventId event : standing.events) {
                events << static_cast<int>(analysis.timeline().rank(event));
            }
        }
        const QString heading =
            standing.isPromised ? standing.heading() : fill("%1 · %2", standing.heading(), Tr::tr("not promised"));
        properties.append(QJsonArray{heading, isBroken ? standing.reason : standing.meaning, isBroken, events});
    }
    return properties;
}

/// Rows of a heading and its entries. What the step has changed is marked, if it is the current one.
QJsonArray memoryRowsOf(const protocol::Run& run, const protocol::Step* step, bool isCurrent) {
    const protocol::Memory memory = step != nullptr ? step->reaction.memory : protocol::Memory();
    protocol::Memory before = memory;
    if (step != nullptr && isCurrent) {
        before = step->previous ? run.steps[*step->previous].reaction.memory : protocol::Memory();
    }
    QJsonArray rows;
    const auto addTable = [&](const char* title, const QStringList& entries) {
        if (!entries.isEmpty()) {
            rows.append(QJsonArray{title, QJsonArray::fromStringList(entries)});
        }
    };
    if (step != nullptr && step->input && step->input->name == protocol::crashInput) {
        rows.append(QJsonArray{Tr::tr("is down"), QJsonArray()});
    } else {
        addTable("state", entriesOf(memory.state, before.state));
    }
    addTable("disk", entriesOf(memory.disk, before.disk));
    if (rows.isEmpty()) {
        rows.append(QJsonArray{Tr::tr("remembers nothing"), QJsonArray()});
    }
    return rows;
}

/// Each is `[term, value, isCommitted]`.
QJsonArray logBoxesOf(const ReplicatedLog& log) {
    QJsonArray boxes;
    for (const LogEntry& entry : log.entries) {
        boxes.append(QJsonArray{entry.term, entry.value, std::cmp_less(boxes.size(), log.committed)});
    }
    return boxes;
}

QJsonObject runStateAt(const Analysis& analysis, std::size_t played, ValuePool& pool) {
    const protocol::Enactment& enactment = *analysis.trace().enactment();
    const EventId event = played > 0 ? analysis.timeline().events()[played - 1] : EventId();
    const protocol::Step* current = event ? &enactment.stepOf(event) : nullptr;
    const std::vector<ReplicatedLog> logs = logsOf(analysis, played);
    QJsonArray processes;
    for (const protocol::Step* step : latestSteps(analysis, played)) {
        const auto lane = static_cast<std::size_t>(processes.size());
        const bool isCurrent = current != nullptr && step == current;
        processes << pool.addList({analysis.laneName(lane), isCurrent, memoryRowsOf(enactment.run, step, isCurrent),
                                   logs.empty() ? QJsonArray() : logBoxesOf(logs[lane])});
    }
    return {{"moment", current != nullptr ? fill(Tr::tr("At %1 ms: %2"), current->at, occasionOf(analysis, event))
                                          : Tr::tr("At the start")},
            {"processes", processes},
            {"properties", pool.addList(propertiesAt(analysis, played))}};
}

} // namespace

QJsonArray runStatesOf(const Analysis& analysis, ValuePool& pool) {
    QJsonArray states;
    if (analysis.trace().enactment()) {
        for (std::size_t played = 0; played <= analysis.timeline().events().size(); ++played) {
            states << runStateAt(analysis, played, pool);
        }
    }
    return states;
}

} // namespace lightcone
