#pragma once

#include <lightcone/causality/execution.h>
#include <lightcone/replay/replica.h>

/// How each data type reads a trace's operations. `dataKinds()` says which is whose.
namespace lightcone {

Replay replayByWallClock(const Execution& execution, const Watcher& watch);
Replay replayByHybridClock(const Execution& execution, const Watcher& watch);
Replay replayByLamportClock(const Execution& execution, const Watcher& watch);
Replay replayRecord(const Execution& execution, const Watcher& watch);
Replay replayPlainSiblings(const Execution& execution, const Watcher& watch);
Replay replayDottedSiblings(const Execution& execution, const Watcher& watch);
Replay replayPrunedSiblings(const Execution& execution, const Watcher& watch);
Replay replayRevisions(const Execution& execution, const Watcher& watch);
Replay replayTerms(const Execution& execution, const Watcher& watch);
Replay replayCounter(const Execution& execution, const Watcher& watch);
Replay replaySet(const Execution& execution, const Watcher& watch);
Replay replayText(const Execution& execution, const Watcher& watch);

} // namespace lightcone
