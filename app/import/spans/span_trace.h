#pragma once

#include "base/fault.h"
#include "import/spans/call_tree.h"

#include <lightcone/causality/execution.h>

#include <functional>

namespace lightcone::spans {

/// Hears what is amiss in a span, and the event that shows it.
using Warn = std::function<void(const Cause& cause, const Span& span, EventId event)>;

/// A line for each instance, two events and a bar for each span, and arrows for calls, links and answers.
/// Throws `FaultError`.
Execution executionOf(const std::vector<Call>& calls, const Warn& warn);

} // namespace lightcone::spans
