#pragma once

#include <lightcone/causality/execution.h>

namespace lightcone {

/// What an event receives, performs and sends, in signs that need no translation: `← A vote; → B, C commit`.
/// `peers` has each lane's name. Messages' own names are left out, since most are only numbered.
std::string actionsOf(const Execution& run, EventId event, std::span<const std::string> peers);

} // namespace lightcone
