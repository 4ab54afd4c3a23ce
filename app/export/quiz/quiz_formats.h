#pragma once

#include "base/tr.h"
#include "export/figure/worksheets.h"

namespace lightcone {

struct QuestionBank;

/// A file that a course site imports.
struct QuizFormat {
    QLatin1String ending; ///< With its dot.
    Phrase title = nullptr;
    Phrase advice = nullptr; ///< What to do with the file.
    QByteArray (*spell)(const QuestionBank& bank) = nullptr;
};

std::span<const QuizFormat> quizFormats();
QStringList quizEndings();
/// By the path's ending. Null if it is not a quiz's.
const QuizFormat* quizFormatOf(const QString& path);
/// The variants that the order's sheets would have, with their answers, in the current language.
Fallible<void> exportQuiz(const WorksheetOrder& order, const QuizFormat& format, const QString& path);

} // namespace lightcone
