#include "language/own_words.h"

#include "base/strings.h"
#include "language/language.h"

#include <algorithm>

namespace lightcone {
namespace {

/// Unlike a label, a word that lacks the current language stays as it was typed.
std::string_view renderingOf(std::string_view typed, const Text& text) {
    const auto found = std::ranges::find(text.translations, currentLanguage().code, &Translation::language);
    return found == text.translations.end() ? typed : found->words;
}

bool isInsideWord(const QString& value, qsizetype index) {
    return index > 0 && index < value.size() && value[index - 1].isLetterOrNumber() && value[index].isLetterOrNumber();
}

} // namespace

std::string_view shownName(const Trace& trace, ProcessId process) {
    const std::string& name = trace.process(process).name;
    const auto found = trace.preamble().words.find(name);
    return found == trace.preamble().words.end() ? name : renderingOf(name, found->second);
}

QString inOwnWords(const Trace& trace, const QString& value) {
    if (trace.preamble().words.empty()) {
        return value;
    }
    std::vector<std::pair<QString, std::string_view>> phrases;
    for (const auto& [typed, text] : trace.preamble().words) {
        phrases.emplace_back(fromUtf8(typed), renderingOf(typed, text));
    }
    std::ranges::reverse(phrases); // A phrase then comes before the word that it starts with.
    QString shown;
    for (qsizetype next = 0; next < value.size();) {
        const auto match = std::ranges::find_if(phrases, [&](const auto& phrase) {
            return !phrase.first.isEmpty() && QStringView(value).sliced(next).startsWith(phrase.first) &&
                   !isInsideWord(value, next) && !isInsideWord(value, next + phrase.first.size());
        });
        shown += match == phrases.end() ? QString(value[next]) : printable(fromUtf8(match->second));
        next += match == phrases.end() ? 1 : match->first.size();
    }
    return shown;
}

Operation inOwnWords(const Trace& trace, Operation operation) {
    for (std::string& argument : operation.arguments) {
        argument = inOwnWords(trace, fromUtf8(argument)).toStdString();
    }
    return operation;
}

} // namespace lightcone
