#include "analysis/practice/redrawn/typed_answers.h"

#include "analysis/verdicts/verdict.h"
#include "notation/reading/syntax_faults.h"
#include "notation/reading/typed_vector.h"

#include <QRegularExpression>

namespace lightcone {
namespace {

/// Chinese and Vietnamese keyboards give wide signs and loose accents.
QString inPlainForms(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC);
}

const QString& signsBetweenNames() {
    static const QString signs = R"(\s,;:、。.>→<\-)";
    return signs;
}

bool isOnlySigns(const QString& text) {
    static const QRegularExpression signs("^[" + signsBetweenNames() + "]*$");
    return signs.match(text).hasMatch();
}

/// The longest name wins, and then the one in the same letter case.
std::optional<NamedEvent> eventStarting(const Analysis& analysis, const QString& text) {
    std::optional<NamedEvent> found;
    std::pair<qsizetype, bool> best;
    for (const EventId event : analysis.order().sorted()) {
        const QString name = inPlainForms(analysis.nameOf(event));
        const std::pair fit(name.size(), text.startsWith(name));
        if (fit > best && text.startsWith(name, Qt::CaseInsensitive) &&
            (text.size() == name.size() || !text[name.size()].isLetterOrNumber())) {
            best = fit;
            found = {.event = event, .rest = text.mid(name.size())};
        }
    }
    return found;
}

} // namespace

Fallible<NamedEvent> readLeadingEvent(const Analysis& analysis, const QString& text) {
    static const QRegularExpression sign("[" + signsBetweenNames() + "]");
    for (QString rest = inPlainForms(text); !rest.isEmpty(); rest.remove(0, 1)) {
        if (std::optional<NamedEvent> named = eventStarting(analysis, rest)) {
            return std::move(*named);
        }
        if (!isOnlySigns(rest.first(1))) {
            return failure(faults::UnknownEvent{.name = rest.section(sign, 0, 0)});
        }
    }
    return failure(faults::ExpectedEvent{});
}

Fallible<std::vector<EventId>> readEvents(const Analysis& analysis, const QString& text) {
    std::vector<EventId> events;
    for (QString rest = inPlainForms(text); events.empty() || !isOnlySigns(rest);) {
        const Fallible<NamedEvent> named = readLeadingEvent(analysis, rest);
        if (!named) {
            return std::unexpected(named.error());
        }
        events.push_back(named->event);
        rest = named->rest;
    }
    return events;
}

Fallible<std::vector<Cut>> readCuts(const Analysis& analysis, const QString& text) {
    static const QRegularExpression between(R"("(?:[^"\\]|\\.)*"(*SKIP)(*F)|[\])}>⟩〉】][\s,;、.。]*|;)");
    return attempt([&] {
        const QStringList groups =
            withNamesQuoted(inPlainForms(text), processNames(analysis)).trimmed().split(between, Qt::SkipEmptyParts);
        std::vector<Cut> cuts;
        for (const QString& group : groups.isEmpty() ? QStringList(QString()) : groups) {
            const TypedVector typed = orThrow(readTypedVector(group));
            // With no brackets, the cuts run on.
            const std::size_t lanes = analysis.trace().laneCount();
            const bool runsOn = typed.names.isEmpty() && typed.entries.size() % lanes == 0;
            const VectorClock counts =
                runsOn ? VectorClock(typed.entries) : orThrow(typed.over(processNames(analysis)));
            for (std::size_t start = 0; start < counts.size(); start += lanes) {
                cuts.push_back(orThrow(cutOf(analysis.trace(), counts.entries().subspan(start, lanes))));
            }
        }
        return cuts;
    });
}

} // namespace lightcone
