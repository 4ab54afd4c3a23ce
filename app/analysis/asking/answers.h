#pragma once

#include "analysis/asking/answer.h"

#include <lightcone/ask/motif_search.h>
#include <lightcone/ask/shapes.h>

/// Any thread may work these out. They throw `FaultError` if no event has the field `same`.
namespace lightcone {

/// Groups, which open into keys if they have several, and then into pairs.
QuestionAnswer answerRaces(const AnalysisPtr& analysis, const EventSet& matches, const QString& same,
                           const std::stop_token& stop);
/// A row for each exception.
QuestionAnswer answerRule(const AnalysisPtr& analysis, EventRule rule, const std::stop_token& stop);
/// A row for each instance. It sets the terms' keys.
QuestionAnswer answerShape(const AnalysisPtr& analysis, ask::Shape shape, ask::ShapeTerms terms, const QString& same);
/// The same. It sets the terms' likeness.
QuestionAnswer answerMotif(const AnalysisPtr& analysis, const ask::Motif& motif, ask::MotifTerms terms,
                           bool wantsLikeLabels, const std::stop_token& stop);

} // namespace lightcone
