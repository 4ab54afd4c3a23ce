#pragma once

#include "export/quiz/question_bank.h"

namespace lightcone {

/// A category for each pool, of Cloze questions that hold their figures. Throws `FaultError`.
QByteArray toMoodleXml(const QuestionBank& bank);

} // namespace lightcone
