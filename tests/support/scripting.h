#pragma once

#include "script/scripts.h"

namespace lightcone::testing {

/// A, B and C.
protocol::Scenario threeProcesses();
/// A script `mine.lua` for the problem `multicast`, which is set after its last line.
protocol::Script scriptOf(const QString& text);
/// What the first of three processes does at its start, when `start` has that body.
protocol::Reaction startWith(const QString& body);
/// The expression's value in a handler, as a Lua literal.
QString valueInScript(const QString& expression);

} // namespace lightcone::testing
