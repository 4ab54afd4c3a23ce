#pragma once

#include "import/reading.h"

#include <functional>
#include <set>

namespace lightcone::testing {

/// One line of a student's program. Hosts are P1, P2, ...
struct PlayedRecord {
    enum class Kind : std::uint8_t { Local, Send, Receive };

    Kind kind = Kind::Local;
    std::size_t host = 0;
    std::size_t peer = 0;
    std::size_t send = 0; ///< The place of its message's send.
    std::vector<Count> vector;
    Count lamport = 0;
};

using PlayedRun = std::vector<PlayedRecord>;
using Pairs = std::set<std::pair<std::size_t, std::size_t>>; ///< The places of sends and their receives.

enum class Habit : std::uint8_t { Right, NeverMerges, RaisesSender };

/// A random run by the textbook's rules, with no code of the program's. Some messages are still on their way at its
/// end.
PlayedRun playRun(bool isFifo, Habit habit = Habit::Right);
Pairs pairsOf(const PlayedRun& run);
Pairs pairsOf(const Trace& trace);
/// A line each, as `P1 {"P1":1} words`.
QByteArray logOf(const PlayedRun& run, const std::function<QString(const PlayedRecord&)>& wordsOf);

} // namespace lightcone::testing
