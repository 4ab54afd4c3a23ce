#include "analysis/teaching/feedback.h"

#include "analysis/clocks/lamport_column.h"
#include "analysis/clocks/vector_column.h"
#include "analysis/verdicts/cut_verdict.h"
#include "analysis/verdicts/verdict.h"
#include "base/tr.h"

#include <lightcone/practice/mistakes.h>

namespace lightcone {
namespace {

QString adviceOn(Mistake mistake) {
    switch (mistake) {
    case Mistake::ForgotTick: return Tr::tr("You forgot the tick: this event advances its own clock too.");
    case Mistake::TickedAgainstTheRules:
        return Tr::tr("You ticked, but under these rules this kind of event does not.");
    case Mistake::CopiedInsteadOfMax:
        return Tr::tr("You copied the message’s stamp. Take the max, so that the process keeps what it knew.");
    case Mistake::IgnoredMessage:
        return Tr::tr("You left out the message: a receive merges the stamp that it carries.");
    case Mistake::TrustedLamportOrder: return Tr::tr("You trusted Lamport order, but a smaller stamp proves no cause.");
    case Mistake::ReversedOrder: return Tr::tr("They are ordered, but the other way round.");
    case Mistake::MissedChain: return Tr::tr("You missed a chain. It may pass through other processes.");
    case Mistake::None:
    case Mistake::Unknown: break;
    }
    return {};
}

Feedback feedbackOn(Mistake mistake, QStringList details, const QString& reason = {}) {
    const bool isRight = mistake == Mistake::None;
    return {.isRight = isRight,
            .narration = {.headline = isRight ? Tr::tr("✓ Right.") : Tr::tr("✗ Not quite."),
                          .details = std::move(details),
                          .remark = paragraphOf({adviceOn(mistake), reason})}};
}

} // namespace

QString titleOf(Exercise exercise) {
    switch (exercise) {
    case Exercise::LamportStamp: return Tr::tr("Fill in Lamport stamps");
    case Exercise::VectorStamp: return Tr::tr("Fill in vector stamps");
    case Exercise::Relation: return Tr::tr("Relate two events");
    case Exercise::ConcurrentSet: return Tr::tr("Find concurrent events");
    case Exercise::Cut: break;
    }
    return Tr::tr("Judge a cut");
}

QString promptOf(const Analysis& analysis, Exercise exercise, const Question& question) {
    switch (exercise) {
    case Exercise::LamportStamp:
        return fill(Tr::tr("What is the Lamport stamp of %1?"), analysis.nameOf(question.event));
    case Exercise::VectorStamp: return fill(Tr::tr("What is the vector stamp of %1?"), analysis.nameOf(question.event));
    case Exercise::Relation:
        return fill(Tr::tr("Is %1 before, after or concurrent with %2?"), analysis.nameOf(question.event),
                    analysis.nameOf(question.other));
    case Exercise::ConcurrentSet:
        return fill(Tr::tr("Which events are concurrent with %1?"), analysis.nameOf(question.event));
    case Exercise::Cut: break;
    }
    return Tr::tr("Is the dashed cut consistent?");
}

Feedback markLamport(const Analysis& analysis, EventId event, Count answer) {
    const auto& column = analysis.get<LamportColumn>();
    return feedbackOn(diagnose(analysis.execution(), column.stamps(), event, answer),
                      {fill(Tr::tr("%1: %2"), analysis.nameOf(event), column.arithmetic(event))});
}

Feedback markVector(const Analysis& analysis, EventId event, const VectorClock& answer) {
    const auto& column = analysis.get<VectorColumn>();
    return feedbackOn(diagnose(analysis.execution(), column.stamps(), event, answer),
                      {fill(Tr::tr("%1: %2"), analysis.nameOf(event), column.arithmetic(event))});
}

Feedback markRelation(const Analysis& analysis, EventId a, EventId b, Relation answer) {
    const Narration truth = narrate(analysis, a, b, false);
    return feedbackOn(diagnose(analysis.execution(), analysis.get<LamportColumn>().stamps(), a, b, answer),
                      QStringList(truth.headline) + truth.details, truth.remark);
}

std::vector<EventId> concurrentWith(const Analysis& analysis, EventId event) {
    const Cones cones(analysis.order(), event);
    std::vector<EventId> events;
    std::ranges::copy_if(analysis.timeline().events(), std::back_inserter(events),
                         [&](EventId other) { return cones.relationOf(other) == Relation::Concurrent; });
    return events;
}

Feedback markConcurrentSet(const Analysis& analysis, EventId event, const std::vector<EventId>& answer) {
    const std::vector<EventId> truth = concurrentWith(analysis, event);
    const auto without = [](std::vector<EventId> events, const std::vector<EventId>& others) {
        std::erase_if(events, [&](EventId id) { return std::ranges::count(others, id) > 0; });
        return events;
    };
    const std::vector<EventId> missed = without(truth, answer);
    const std::vector<EventId> extra = without(answer, truth);
    QStringList details{fill("%1 ∥ %2", analysis.nameOf(event), analysis.namesOf(truth).join(", "))};
    if (missed.empty() && extra.empty()) {
        return feedbackOn(Mistake::None, details);
    }
    if (!missed.empty()) {
        details << fill(Tr::tr("Missed: %1."), listOf(analysis.namesOf(missed)));
    }
    const Narration example = narrate(analysis, event, extra.empty() ? missed.front() : extra.front(), false);
    if (!extra.empty()) {
        details << fill(Tr::tr("Not concurrent: %1."), listOf(analysis.namesOf(extra)));
        return feedbackOn(Mistake::MissedChain, details, example.remark);
    }
    // Someone who reads order off the stamps picks only those equal to the event's own.
    const LamportStamps& stamps = analysis.get<LamportColumn>().stamps();
    const auto isEqual = [&](EventId other) { return stamps[other] == stamps[event]; };
    const bool trusted = std::ranges::all_of(answer, isEqual) && std::ranges::none_of(missed, isEqual);
    return feedbackOn(trusted ? Mistake::TrustedLamportOrder : Mistake::Unknown, details + example.details,
                      example.remark);
}

Feedback markCut(const Analysis& analysis, const Cut& cut, bool answeredConsistent) {
    const CutVerdict verdict = judge(analysis, cut);
    const bool fearedTransit = verdict.report.consistent() && !answeredConsistent && !verdict.report.inTransit.empty();
    return feedbackOn(
        answeredConsistent == verdict.report.consistent() ? Mistake::None : Mistake::Unknown,
        {fill(Tr::tr("%1: %2"), verdict.vector, verdict.title), verdict.inTransit},
        paragraphOf(
            {fearedTransit ? Tr::tr("A message in transit does not break a cut; only an orphan does.") : QString(),
             verdict.reason}));
}

} // namespace lightcone
