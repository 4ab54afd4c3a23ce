#pragma once

#include "base/fault.h"
#include "notation/protocol_loader.h"

#include <QStringList>

/// Finding protocols' scripts, and running them out of harm's way.
namespace lightcone {

/// Sorted.
QStringList builtInProtocols();
/// Finds built-in scripts, and others in that folder and nowhere else. With no folder, it finds none of those.
/// `edited`, if given, stands in for the file of its name.
ProtocolLoader protocolLoader(const QString& folder, std::optional<protocol::Script> edited = {});

/// It and its `react` throw `FaultError`, placed in the script.
std::unique_ptr<protocol::Protocol> loadProtocol(const protocol::Script& script, const protocol::Scenario& scenario);
/// The lines of the script, from 1 and ascending, that run when that process reacts. None if the script fails to load.
std::vector<int> linesRun(const protocol::Script& script, const protocol::Scenario& scenario, std::size_t process,
                          const protocol::Memory& memory, const protocol::Stimulus& stimulus);

} // namespace lightcone
