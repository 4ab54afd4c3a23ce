#pragma once

#include "analysis/analysis.h"

#include <lightcone/replay/replica.h>

#include <QJsonValue>

namespace lightcone {

/// "text", 9, {a, b} or {title: a}, and ∅ for none. Past `mostLetters` it ends in an ellipsis.
QString spellValue(const Value& value, qsizetype mostLetters = std::numeric_limits<qsizetype>::max());
QJsonValue jsonOf(const Value& value);

/// One sentence or two.
QString describe(const Analysis& analysis, const Finding& finding);
/// It tells of harm, and not just of work done.
bool isHarm(const Finding& finding);
/// Whether the replicas end equal, and if not, what each holds.
QString describeEnd(const Analysis& analysis, const Replay& replay);

/// How one data type fares on a trace.
struct Showing {
    std::string_view type;
    QString finals; ///< Each different final value.
    QString lost;
    std::size_t siblings = 0; ///< The most that one replica holds at once.
    std::size_t falseSiblings = 0;
};

/// The trace under every data type that fits its operations.
struct Strategies {
    explicit Strategies(const Analysis& analysis);
    std::vector<Showing> rows;
};

} // namespace lightcone
