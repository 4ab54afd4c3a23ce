#include "analysis/asking/answers.h"
#include "analysis/asking/citing.h"
#include "analysis/query/matches.h"
#include "language/language.h"

#include <algorithm>

namespace lightcone {
namespace {

struct CachedTalk {
    explicit CachedTalk(const Analysis& analysis) : talk(analysis.execution()) {}

    ask::Talk talk;
};

EventSet everyEventOf(const Analysis& analysis) {
    EventSet all(analysis.trace().eventIdLimit());
    for (const EventId event : analysis.order().sorted()) {
        all.insert(event);
    }
    return all;
}

/// Why a request has no answer, if more can be said than that.
QString fateOf(const Analysis& analysis, std::span<const EventId> events) {
    if (events.size() == 1) {
        return Tr::tr("The request is lost.");
    }
    const ask::Talk& talk = analysis.get<CachedTalk>().talk;
    const bool isLost = std::ranges::any_of(talk.sentAt(events.back()), [&](ask::HopId hop) {
        return !talk[hop].receiver && talk[hop].to == analysis.trace().processOf(events.front());
    });
    return isLost ? Tr::tr("The answer is lost.") : QString();
}

/// `shape` is none for one that was picked.
AnswerRow instanceRow(const Analysis& analysis, std::span<const EventId> events, std::optional<ask::Shape> shape) {
    const bool isInward = shape == ask::Shape::Gather;
    const EventId hub = isInward ? events.back() : events.front();
    QStringList hosts{analysis.laneName(analysis.order().lane(hub))};
    for (const EventId event : events) {
        hosts << analysis.laneName(analysis.order().lane(event));
    }
    hosts.removeDuplicates();
    QString heading = hosts.takeFirst();
    if (!hosts.isEmpty()) {
        const bool returns = shape == ask::Shape::Exchange || shape == ask::Shape::Round;
        const QString outward = returns ? " ⇄ " : " → ";
        heading += (isInward ? " ← " : outward) + listOf(hosts);
    }
    QStringList lines{glimpseOf(analysis, events.front()),
                      events.size() > 1 ? glimpseOf(analysis, events.back()) : QString(),
                      shape == ask::Shape::Unanswered ? fateOf(analysis, events) : QString()};
    lines.removeAll({});
    return {.identity = analysis.nameOf(events.front()) + ' ' + analysis.nameOf(events.back()),
            .heading = heading,
            .body = lines.join('\n'),
            .events = {events.begin(), events.end()},
            .showing = AnswerRow::Showing::AsShape};
}

QuestionAnswer instancesAnswer(const AnalysisPtr& analysis, ask::Instances found, std::optional<ask::Shape> shape) {
    const auto instances = std::make_shared<const ask::Instances>(std::move(found));
    auto lit = std::make_shared<EventSet>(analysis->trace().eventIdLimit());
    for (std::size_t index = 0; index < instances->size(); ++index) {
        for (const EventId event : (*instances)[index]) {
            lit->insert(event);
        }
    }
    const bool isEmpty = instances->size() == 0;
    return {.verdict = isEmpty ? Tr::tr("No instances") : fill(Tr::tr("Instances: %1"), instances->size()),
            .details = instances->isCutShort()
                           ? Tr::tr("There may be more: the shape can fit in too many ways to try them all.")
                           : QString(),
            .rowCount = instances->size(),
            .rowAt = [=](std::size_t index) { return instanceRow(*analysis, (*instances)[index], shape); },
            .lit = isEmpty ? nullptr : std::move(lit)};
}

} // namespace

QuestionAnswer answerShape(const AnalysisPtr& analysis, ask::Shape shape, ask::ShapeTerms terms, const QString& same) {
    terms.keys = orThrow(keysOf(*analysis, everyEventOf(*analysis), same));
    return instancesAnswer(analysis, ask::findShape(analysis->get<CachedTalk>().talk, shape, terms), shape);
}

QuestionAnswer answerMotif(const AnalysisPtr& analysis, const ask::Motif& motif, ask::MotifTerms terms,
                           bool wantsLikeLabels, const std::stop_token& stop) {
    ask::Likeness likeness;
    if (wantsLikeLabels) {
        likeness = {analysis->execution(), everyEventOf(*analysis), Keys(), currentLanguage().code};
        terms.likeness = &likeness;
    }
    return instancesAnswer(analysis, ask::findMotif(analysis->execution(), motif, terms, stop), std::nullopt);
}

} // namespace lightcone
