#pragma once

#include "export/quiz/question_bank.h"

namespace lightcone {

/// A zipped QTI 1.2 package with one quiz, which draws a question from a group for each pool. Throws `FaultError`.
QByteArray toQtiPackage(const QuestionBank& bank);

} // namespace lightcone
