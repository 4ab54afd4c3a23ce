#include "analysis/verdicts/claim.h"

#include "base/tr.h"

namespace lightcone {
namespace {

QString firstOf(const Analysis& analysis, EventId a, EventId b, bool isA) {
    return analysis.nameOf(isA ? a : b);
}

} // namespace

bool agrees(Ordering ordering, Relation relation) {
    return (ordering == Ordering::Before && relation == Relation::Before) ||
           (ordering == Ordering::After && relation == Relation::After) ||
           (ordering == Ordering::Concurrent && relation == Relation::Concurrent);
}

Claim claimOfPartialOrder(const Analysis& analysis, EventId a, EventId b, Ordering stamps, Relation relation) {
    static const QStringList signs{" → ", " ← ", " = ", " ∥ "};
    return {.score = agrees(stamps, relation) ? Score::Right : Score::Wrong,
            .words =
                fill(Tr::tr("Says %1."), analysis.nameOf(a) + signs[std::to_underlying(stamps)] + analysis.nameOf(b))};
}

Claim claimOfTotalOrder(const Analysis& analysis, EventId a, EventId b, std::strong_ordering stamps,
                        Relation relation) {
    if (std::is_eq(stamps)) {
        return {.score = relation == Relation::Concurrent ? Score::Right : Score::Wrong,
                .words = Tr::tr("Equal stamps say that neither caused the other.")};
    }
    const QString first = firstOf(analysis, a, b, std::is_lt(stamps));
    if (relation == Relation::Concurrent) {
        return {.words = fill(Tr::tr("Puts %1 first, but cannot see that they are concurrent."), first)};
    }
    return {.score = std::is_lt(stamps) == (relation == Relation::Before) ? Score::Right : Score::Wrong,
            .words = fill(Tr::tr("Puts %1 first."), first)};
}

Claim claimOfTime(const Analysis& analysis, EventId a, EventId b, std::strong_ordering stamps, Relation relation) {
    if (std::is_eq(stamps)) {
        return {.words = Tr::tr("Equal readings tell no order.")};
    }
    const Millis elapsed = analysis.timeline().time(b) - analysis.timeline().time(a);
    const QString claimed = fill(Tr::tr("Puts %1 first."), firstOf(analysis, a, b, std::is_lt(stamps)));
    if (elapsed == 0 && relation == Relation::Concurrent) {
        return {.score = Score::Wrong, .words = paragraphOf({claimed, Tr::tr("In true time they are simultaneous.")})};
    }
    const bool isAFirst = elapsed > 0 || relation == Relation::Before;
    return {.score = isAFirst == std::is_lt(stamps) ? Score::Right : Score::Wrong,
            .words = paragraphOf({claimed, fill(Tr::tr("In true time %1 is %2 ms earlier."),
                                                firstOf(analysis, a, b, isAFirst), std::abs(elapsed))})};
}

} // namespace lightcone
