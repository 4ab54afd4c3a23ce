#pragma once

#include <lightcone/protocol/run.h>
#include <lightcone/trace/ids.h>

namespace lightcone::protocol {

/// A protocol as its author wrote it.
struct Script {
    std::string name; ///< Of a built-in one, or of a file in the scenario's folder.
    bool isBuiltIn = true;
    std::string path; ///< Of that file, if it is on disk.
    std::string text;

    bool operator==(const Script&) const = default;
};

/// The run that a trace was made from. Its processes are the trace's lanes, and its packet N has the id `MessageId(N)`.
struct Enactment {
    Script script;
    Claims claims;
    Scenario scenario;
    Run run;
    std::vector<EventId> events;       ///< For each step. A first start that shows nothing has none.
    Table<EventId, std::size_t> steps; ///< For each event that the trace has.
    std::vector<EventId> inputEvents;  ///< For each of the scenario's inputs, even one that the trace lacks.

    [[nodiscard]] const Step& stepOf(EventId event) const { return run.steps[steps[event]]; }
    [[nodiscard]] Channels channels() const { return scenario.channels.value_or(claims.channels); }
};

} // namespace lightcone::protocol
