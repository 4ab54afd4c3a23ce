#include "export/quiz/quiz_formats.h"

#include "base/files.h"
#include "base/paths.h"
#include "export/quiz/moodle_xml.h"
#include "export/quiz/qti_package.h"

#include <array>

namespace lightcone {
namespace {

constexpr std::array allQuizFormats = {
    QuizFormat{.ending = QLatin1String(".xml"),
               .title = [] { return Tr::tr("Moodle quiz (XML)"); },
               .advice =
                   [] {
                       return Tr::tr("Import the file into Moodle’s question bank, then add a random question from "
                                     "each of its categories to a quiz.");
                   },
               .spell = toMoodleXml},
    QuizFormat{.ending = QLatin1String(".zip"),
               .title = [] { return Tr::tr("Canvas quiz (QTI)"); },
               .advice =
                   [] {
                       return Tr::tr("Import the file into a Canvas course as a QTI .zip file. Its quiz draws each "
                                     "student’s questions from the variants.");
                   },
               .spell = toQtiPackage},
};

} // namespace

std::span<const QuizFormat> quizFormats() {
    return allQuizFormats;
}

QStringList quizEndings() {
    QStringList endings;
    for (const QuizFormat& format : allQuizFormats) {
        endings << format.ending;
    }
    return endings;
}

const QuizFormat* quizFormatOf(const QString& path) {
    for (const QuizFormat& format : allQuizFormats) {
        if (path.endsWith(format.ending, Qt::CaseInsensitive)) {
            return &format;
        }
    }
    return nullptr;
}

Fallible<void> exportQuiz(const WorksheetOrder& order, const QuizFormat& format, const QString& path) {
    return attempt(
        [&] {
            orThrow(checkOutputs({path}, order.inputs));
            orThrow(writeFile(path, format.spell(questionBankOf(orThrow(variantsOf(order))))));
        },
        path);
}

} // namespace lightcone
