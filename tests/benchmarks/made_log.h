#pragma once

#include <QString>

namespace lightcone::benchmarks {

/// A printout has sentences that name their messages, and clocks as lists. With fields, each label ends in
/// `key=k17 size=230`.
enum class MadeAs : std::uint8_t { GoVector, Printout, WithFields };

/// The path of a seeded log, with about a third each of local events, sends and receives.
/// It is written once, and removed when the program ends.
QString madeLog(std::size_t events, std::size_t hosts, MadeAs form = MadeAs::GoVector);

} // namespace lightcone::benchmarks
