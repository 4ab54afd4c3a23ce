#pragma once

#include <lightcone/protocol/enactment.h>
#include <lightcone/trace/trace.h>

namespace lightcone::protocol {

/// `name(argument, ...)`, or the name alone if it has none. Processes go by their names.
std::string textOf(const Call& call, const CallForm* form, const Scenario& scenario);
/// The name of the process, if that is what the argument is.
Argument withName(const Argument& argument, const CallParameter& parameter, const Scenario& scenario);

/// How a run is drawn unless its file says otherwise: stamps and generated names would bury what it is about.
Preamble scenarioPreamble();

/// Makes the trace that of the run. It must have the scenario's processes, no message, and no events but those in
/// `inputEvents`, which keep their ids, names and labels unless they never happen. Fills in `events` and `steps`.
void depict(Enactment enactment, Trace& trace);
/// The same, from a trace that has nothing else to say.
Trace depict(Enactment enactment);

} // namespace lightcone::protocol
