#pragma once

#include "analysis/clocks/clock_column.h"
#include "export/page/value_pool.h"

#include <QJsonObject>

namespace lightcone {

/// What is said of the event at that rank and each later one, so that a page looks verdicts up and works none out.
///
/// - `relations` has a digit for every event: how it stands to this one, as a `Relation`.
/// - `via` has, for each later event, the rank from which the chain's last link reaches it, or -1 with no chain.
/// - `verdicts` has, for each later event, its sentences in the pool: the reason, the link if that is the whole chain,
///   what the vectors say, what Lamport says, and then a heading and a detail for each other clock.
///
/// Most pairs differ only in their names and Lamport stamps, so in the sentences the characters 4 to 7 stand for the
/// two `name`s and the two `lamport`s.
QJsonObject pairsFrom(const Analysis& analysis, std::size_t rank, const Clocks& clocks, ValuePool& pool);

} // namespace lightcone
