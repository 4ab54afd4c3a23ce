#pragma once

#include "analysis/asking/answer.h"

namespace lightcone {

struct LatenessTerms {
    EventId target;
    std::optional<EventSet> since; ///< The path starts at the last of these that lies on it.
    bool isInOrder = false;        ///< Its steps are listed as they happened, and not the longest first.
};

/// The critical path to an event, with a row for each step. Any thread may work it out.
QuestionAnswer answerLateness(const AnalysisPtr& analysis, const LatenessTerms& terms);

} // namespace lightcone
