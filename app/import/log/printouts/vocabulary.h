#pragma once

#include "import/log/verbs.h"

#include <string_view>

/// Words that hint at a sentence's parts. They settle what the clock rules leave open, and tidy labels; a printout in
/// a language that has none of them is still read.
namespace lightcone::printouts::vocabulary {

/// "process", "node"
bool namesHost(std::string_view word);
/// "clock", "VC", "LAMPORT_TIME"
bool namesClock(std::string_view word);
/// "time", "ts": a clock, but maybe not a logical one.
bool namesTime(std::string_view word);
/// "with", "now": it may stand between a sentence and its clock.
bool leadsToClock(std::string_view word);
/// "final", "initial": the line reports a clock, and no event.
bool marksReport(std::string_view word);
/// "local", "event"
bool marksEvent(std::string_view word);
/// "from" where the verb receives, "to" where it sends.
bool marksPeer(std::string_view word, Verb verb);
/// "event", "action": a key whose value describes its record.
bool namesLabel(std::string_view key);
/// The first word of a host's noun of two, as "tiến" is of "tiến trình".
bool startsHostNoun(std::string_view word);
/// The length of the common Chinese word that starts the text, or 0. Such words part a run of characters.
std::size_t chineseWordAt(std::string_view text);

} // namespace lightcone::printouts::vocabulary
