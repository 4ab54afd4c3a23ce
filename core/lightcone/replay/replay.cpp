#include <lightcone/replay/demand.h>
#include <lightcone/replay/replay.h>
#include <lightcone/trace/data_kind.h>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace lightcone {
namespace {

const DataKind& knownKind(std::string_view type) {
    const DataKind* kind = findDataKind(type);
    if (kind == nullptr) {
        throw std::out_of_range("no data type is called " + std::string(type));
    }
    return *kind;
}

} // namespace

bool Replay::hasConverged() const {
    return std::ranges::adjacent_find(finals, std::not_equal_to()) == finals.end();
}

std::vector<EventId> Replay::lost() const {
    std::set<EventId> events;
    for (const Finding& finding : findings) {
        if (finding.isLoss()) {
            events.insert(finding.subject);
        }
    }
    return {events.begin(), events.end()};
}

bool hasOperationsOf(std::string_view dataType, const Trace& trace) {
    return std::ranges::all_of(trace.operations(), [&](const auto& row) {
        return std::ranges::all_of(row.second, [&](const Operation& operation) {
            const auto& types = findSignature(operation.name)->dataTypes;
            return types.empty() || std::ranges::count(types, dataType) > 0;
        });
    });
}

bool isReplayable(const Trace& trace, std::string_view dataType) {
    const Demand demand(trace);
    return (static_cast<double>(trace.receipts().size()) + demand.operations()) * knownKind(dataType).weight(demand) <=
           limits::replayWork;
}

std::vector<std::string_view> rivalTypes(const Trace& trace) {
    std::vector<std::string_view> types;
    for (const DataKind& kind : dataKinds()) {
        if (hasOperationsOf(kind.key, trace) && isReplayable(trace, kind.key) &&
            (kind.needs.empty() || trace.performs(kind.needs) || kind.key == trace.preamble().dataType)) {
            types.push_back(kind.key);
        }
    }
    return types;
}

Replay replay(const Execution& execution, std::string_view dataType, const Watcher& watch) {
    return knownKind(dataType).replay(execution, watch);
}

} // namespace lightcone
