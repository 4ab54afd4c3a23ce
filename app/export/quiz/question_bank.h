#pragma once

#include "analysis/practice/closed_question.h"
#include "export/figure/variants.h"
#include "export/quiz/quiz_picture.h"

namespace lightcone {

/// A site draws each question apart from the others, so each has its own figure and leans on no other's answer.
struct BankQuestion {
    QString name; ///< For the teacher alone: it has the seed.
    ClosedQuestion closed;
    QuizPicture picture;
};

/// The different variants of one question, of which each student is given one.
struct QuestionPool {
    QString title;
    std::vector<BankQuestion> questions;
};

/// A quiz, before it is spelled for a course site.
struct QuestionBank {
    QString title; ///< Students see it.
    std::uint64_t seed = 0;
    std::vector<QuestionPool> pools; ///< At least one, and none is empty.
};

/// In the current language. Throws `FaultError`.
QuestionBank questionBankOf(const std::vector<Variant>& variants);

} // namespace lightcone
