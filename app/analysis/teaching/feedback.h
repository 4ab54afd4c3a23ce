#pragma once

#include "analysis/teaching/steps.h"

#include <lightcone/causality/cones.h>
#include <lightcone/practice/questions.h>

namespace lightcone {

/// What a student is told about an answer.
struct Feedback {
    bool isRight = false;
    Narration narration;
};

QString titleOf(Exercise exercise);
QString promptOf(const Analysis& analysis, Exercise exercise, const Question& question);

Feedback markLamport(const Analysis& analysis, EventId event, Count answer);
Feedback markVector(const Analysis& analysis, EventId event, const VectorClock& answer);
Feedback markRelation(const Analysis& analysis, EventId a, EventId b, Relation answer);
Feedback markConcurrentSet(const Analysis& analysis, EventId event, const std::vector<EventId>& answer);
Feedback markCut(const Analysis& analysis, const Cut& cut, bool answeredConsistent);
/// In playing order.
std::vector<EventId> concurrentWith(const Analysis& analysis, EventId event);

} // namespace lightcone
