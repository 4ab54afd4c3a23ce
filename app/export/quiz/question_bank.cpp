#include "export/quiz/question_bank.h"

#include "export/export_faults.h"
#include "language/language.h"

#include <QtConcurrentMap>

#include <map>

namespace lightcone {
namespace {

struct PosedQuestion {
    const ExerciseKind* kind = nullptr;
    std::optional<Cut> cut;
    BankQuestion question;
};

/// Adds the lines of `next`, if both have labelled ones of that form.
template <class Lines>
bool takeLines(ClosedQuestion& question, const ClosedQuestion& next) {
    Lines* lines = std::get_if<Lines>(&question.answer);
    const Lines* more = std::get_if<Lines>(&next.answer);
    if (lines == nullptr || more == nullptr || lines->back().label.isEmpty() || more->front().label.isEmpty()) {
        return false;
    }
    lines->insert(lines->end(), more->begin(), more->end());
    question.working += next.working;
    return true;
}

std::vector<PosedQuestion> questionsOf(const Section::Part& part, const Analysis& analysis) {
    std::vector<PosedQuestion> posed;
    for (const auto& task : part.tasks) {
        ClosedQuestion closed = task->closed(analysis);
        const std::optional<Cut> cut = task->setup().cut;
        bool isTaken = false;
        if (!posed.empty() && posed.back().cut == cut && posed.back().question.closed.prompt == closed.prompt) {
            ClosedQuestion& last = posed.back().question.closed;
            isTaken = takeLines<ClosedQuestion::Numbers>(last, closed);
            isTaken = isTaken || takeLines<ClosedQuestion::Choices>(last, closed);
        }
        if (!isTaken) {
            posed.push_back({.kind = part.kind, .cut = cut, .question = {.closed = std::move(closed)}});
        }
    }
    return posed;
}

std::vector<PosedQuestion> questionsOf(const Variant& variant) {
    std::vector<PosedQuestion> all;
    for (const Section& section : variant.sections) {
        const AnalysisPtr figure = section.figure(false);
        std::optional<QuizPicture> uncut;
        for (const Section::Part& part : section.parts) {
            for (PosedQuestion& posed : questionsOf(part, *section.analysis)) {
                if (!posed.cut && !uncut) {
                    uncut = quizPictureOf(figure, std::nullopt);
                }
                posed.question.picture = posed.cut ? quizPictureOf(figure, posed.cut) : uncut.value_or(QuizPicture());
                posed.question.name =
                    fill("%1 (%2)", part.kind->title(), fill(Tr::tr("%1: %2"), Tr::tr("Seed"), variant.seed));
                all.push_back(std::move(posed));
            }
        }
    }
    return all;
}

/// Each variant's, made on all cores.
std::vector<Fallible<std::vector<PosedQuestion>>> questionsOf(const std::vector<Variant>& variants) {
    std::vector<Fallible<std::vector<PosedQuestion>>> made(variants.size());
    QtConcurrent::blockingMap(made, [&](Fallible<std::vector<PosedQuestion>>& questions) {
        questions = attempt([&] { return questionsOf(variants[&questions - made.data()]); });
    });
    return made;
}

/// On a teacher's own figure, many seeds ask the same.
void addIfNew(QuestionPool& pool, BankQuestion question) {
    const auto isSame = [&](const BankQuestion& other) {
        return other.picture.fileName == question.picture.fileName && other.closed == question.closed;
    };
    if (std::ranges::none_of(pool.questions, isSame)) {
        pool.questions.push_back(std::move(question));
    }
}

QString bankTitleOf(const Variant& variant) {
    constexpr qsizetype longest = 100; // The sites take 255 characters, and more is added to it.
    const Text& title = variant.sections.front().analysis->trace().preamble().title;
    const QList<uint> letters = printable(fromUtf8(title.in(currentLanguage().code))).trimmed().toUcs4();
    const std::u32string kept(letters.begin(), letters.begin() + std::min(letters.size(), longest));
    return kept.empty() ? Tr::tr("Time and causality") : QString::fromStdU32String(kept);
}

} // namespace

QuestionBank questionBankOf(const std::vector<Variant>& variants) {
    std::vector<QuestionPool> pools;
    // A variant's n-th question of a kind goes with the others' n-th of that kind.
    std::map<std::pair<const ExerciseKind*, std::size_t>, std::size_t> places;
    for (auto& questions : questionsOf(variants)) {
        std::map<const ExerciseKind*, std::size_t> asked;
        for (PosedQuestion& posed : orThrow(std::move(questions))) {
            const std::size_t nth = ++asked[posed.kind];
            const auto [place, isNew] = places.try_emplace({posed.kind, nth}, pools.size());
            if (isNew) {
                pools.push_back({.title = posed.kind->title()});
            }
            addIfNew(pools[place->second], std::move(posed.question));
        }
    }
    if (pools.empty()) {
        throw FaultError({.cause = faults::NothingToAsk{}});
    }
    // With leading zeros, since Moodle may sort them by name.
    const qsizetype digits = asText(pools.size()).size();
    for (std::size_t index = 0; index < pools.size(); ++index) {
        pools[index].title.prepend(asText(index + 1).rightJustified(digits, '0') + ". ");
    }
    return {.title = bankTitleOf(variants.front()), .seed = variants.front().seed, .pools = std::move(pools)};
}

} // namespace lightcone
