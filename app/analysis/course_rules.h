#pragma once

#include "analysis/clocks/clock_column.h"

#include <lightcone/clocks/contradictions.h>

#include <QStringList>

namespace lightcone {

/// "local events, sends and receives"
QString listTicks(Ticks ticks);

/// A sentence for each way in which the trace's rules differ from the default ones.
QStringList describeRules(const Analysis& analysis);

/// A sentence for each thing that a reader needs to make sense of those clocks' physical readings.
QStringList describeClocks(const Analysis& analysis, const Clocks& clocks);

struct Contradiction {
    EventPair pair;
    QString proof;
};

/// For each logical clock whose stamps disagree with the arrows, one pair that proves it.
std::vector<Contradiction> findContradictions(const Analysis& analysis);

} // namespace lightcone
