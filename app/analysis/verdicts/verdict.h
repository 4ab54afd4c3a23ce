#pragma once

#include "analysis/analysis.h"

#include <lightcone/causality/chain.h>
#include <lightcone/causality/cones.h>
#include <lightcone/clocks/vector_clock.h>

#include <QStringList>

namespace lightcone {

/// How one event stands to another and why, in the current language.
struct Verdict {
    Relation relation = Relation::Same;
    QString formula; ///< Such as "b2 ∥ c2".
    QString title;
    QString reason;
    QStringList chain; ///< One line a link, for a before or an after.
    QString vectors;   ///< What the vector stamps say.
    QString lamport;   ///< What the Lamport stamps can and cannot tell.
};

Verdict judge(const Analysis& analysis, EventId a, EventId b);
/// For a caller that has found how `a` stands to `b`, and the chain from the earlier to the later.
Verdict judge(const Analysis& analysis, EventId a, EventId b, Relation relation, const Chain& chain);
/// The word that scripts read, the same in every language.
QLatin1String keywordOf(Relation relation);
QString titleOf(Relation relation);

struct NamedVector {
    QString name;
    VectorClock clock;
};

/// Which of two vectors is ahead where, and what follows. `entries` names their entries.
QString explainVectors(const NamedVector& a, const NamedVector& b, const QStringList& entries);
QStringList processNames(const Analysis& analysis);
/// One sentence on what the event does, such as "b1 receives m1."
QString summaryOf(const Analysis& analysis, EventId event);

} // namespace lightcone
