#pragma once

#include <lightcone/protocol/enactment.h>

#include <QStringList>

namespace lightcone {

/// `transfer(PROCESS, n)`.
QString usageOf(const protocol::CallForm& form);
/// An input as a file states it.
QString spellCall(const protocol::Call& call, const protocol::ProblemKind& problem, const protocol::Scenario& scenario);
QString spellProtocol(const protocol::Script& script);
/// The statements on links, channels, flaws, times and faults: all but the protocol, the processes and the inputs.
QStringList spellNetwork(const protocol::Scenario& scenario);
/// A whole file.
QString spellScenario(const protocol::Script& script, const protocol::ProblemKind& problem,
                      const protocol::Scenario& scenario);

} // namespace lightcone
