#include "diagram/draw/spoken_event.h"

#include "analysis/verdicts/verdict.h"
#include "base/tr.h"
#include "language/language.h"
#include "notation/writing/spelling.h"

namespace lightcone {
namespace {

QString spokenPlace(const Analysis& analysis, EventId event) {
    return fill(Tr::tr("%1 on %2"), analysis.nameOf(event), analysis.laneName(analysis.order().lane(event)));
}

QString spokenRelation(const Analysis& analysis, const Highlight& highlight, EventId event) {
    if (!highlight.cones) {
        return {};
    }
    const EventId picked = highlight.picked.front();
    if (highlight.picked.size() == 2 && highlight.picked.back() == event) {
        const Verdict verdict = judge(analysis, picked, event, converse(highlight.relationOf(event)), highlight.chain);
        return paragraphOf({fill(Tr::tr("%1: %2"), verdict.title, verdict.reason), verdict.lamport});
    }
    switch (highlight.relationOf(event)) {
    case Relation::Before: return fill(Tr::tr("It happens before %1."), analysis.nameOf(picked));
    case Relation::After: return fill(Tr::tr("It happens after %1."), analysis.nameOf(picked));
    case Relation::Concurrent: return fill(Tr::tr("It is concurrent with %1."), analysis.nameOf(picked));
    case Relation::Same: break;
    }
    return Tr::tr("It is picked for comparing.");
}

} // namespace

QString spokenRoute(const Analysis& analysis, MessageId message) {
    QStringList receivers;
    for (const EventId receiver : analysis.order().receivers(message)) {
        receivers << spokenPlace(analysis, receiver);
    }
    const QString sender = spokenPlace(analysis, analysis.order().sender(message));
    return receivers.isEmpty()
               ? fill(Tr::tr("%1 leaves %2 and is lost."), analysis.nameOf(message), sender)
               : fill(Tr::tr("%1 goes from %2 to %3."), analysis.nameOf(message), sender, listOf(receivers));
}

Spoken spokenEvent(const Layout& layout, const Staging& staging, EventId event) {
    const Analysis& analysis = *layout.analysis;
    const std::size_t rank = analysis.timeline().rank(event);
    const bool isMasked = rank >= staging.maskedFrom || (staging.playhead && rank >= staging.playhead->played);
    QStringList name{spokenPlace(analysis, event),
                     printable(fromUtf8(analysis.trace().label(event, currentLanguage().code)))};
    for (const Operation& operation : analysis.trace().operations(event)) {
        name << spellOperation(inOwnWords(analysis.trace(), operation));
    }
    for (const ClockKind* clock : isMasked ? Clocks() : layout.clocks) {
        name << clock->title() + ' ' + clock->column(analysis).text(event);
    }
    name.removeAll({});
    QStringList sentences{spokenRelation(analysis, staging.highlight, event)};
    for (const auto messages : {analysis.order().receives(event), analysis.order().sends(event)}) {
        for (const MessageId message : messages) {
            sentences << spokenRoute(analysis, message);
        }
    }
    if (sentences.size() == 1) {
        sentences << summaryOf(analysis, event);
    }
    return {.name = name.join(", "), .description = paragraphOf(sentences)};
}

} // namespace lightcone
