#pragma once

#include <lightcone/causality/execution.h>

/// Changes to several events at once.
namespace lightcone::edits {

/// Moves each by that much true time, as far as its causes allow. Every process keeps the order of its events.
Result<Execution> shift(const Execution& before, std::span<const EventId> events, Millis by);
Result<Execution> removeAll(const Execution& before, std::span<const EventId> events);
/// Adds unnamed copies after everything else, with the messages between them, and their labels, operations and looks.
/// The copies have the ids from `before.trace().eventIdLimit()` on.
Result<Execution> duplicate(const Execution& before, std::span<const EventId> events);

} // namespace lightcone::edits
