#pragma once

#include "analysis/teaching/steps.h"

#include <lightcone/practice/mistakes.h>

namespace lightcone {

/// What a student is told about an answer.
struct Feedback {
    bool isRight = false;
    Mistake mistake = Mistake::Unknown;
    Narration narration;
};

/// Names the slip. Empty if it is no known one.
QString adviceOn(Mistake mistake);
/// The verdict, then the details, then advice on the mistake and the reason.
Feedback feedbackOn(Mistake mistake, QStringList details, const QString& reason = {});

} // namespace lightcone
