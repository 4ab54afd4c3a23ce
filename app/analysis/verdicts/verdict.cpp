#include "analysis/verdicts/verdict.h"

#include "analysis/clocks/lamport_column.h"
#include "analysis/clocks/vector_column.h"
#include "base/tr.h"

namespace lightcone {
namespace {

QStringList linesOf(const Analysis& analysis, const Chain& chain) {
    constexpr std::size_t shownAtEachEnd = 6;
    QStringList lines;
    for (std::size_t index = 0; index < chain.size(); ++index) {
        if (index == shownAtEachEnd && chain.size() > (2 * shownAtEachEnd) + 1) {
            lines << fill(Tr::tr("… %1 more links …"), chain.size() - (2 * shownAtEachEnd));
            index = chain.size() - shownAtEachEnd;
        }
        const auto [from, to, message] = chain[index];
        lines << (message ? fill(Tr::tr("%1 → %2: message %3"), analysis.nameOf(from), analysis.nameOf(to),
                                 analysis.nameOf(message))
                          : fill(Tr::tr("%1 → %2: in order on %3"), analysis.nameOf(from), analysis.nameOf(to),
                                 analysis.nameOf(analysis.trace().processOf(from))));
    }
    return lines;
}

/// For a before, `a` is the cause.
QString explainLamport(const Analysis& analysis, EventId a, EventId b, bool concurrent) {
    const LamportStamps& stamps = analysis.get<LamportColumn>().stamps();
    if (concurrent && stamps[a] > stamps[b]) {
        std::swap(a, b);
    }
    const QString first = analysis.nameOf(a);
    const QString second = analysis.nameOf(b);
    const QString sign = stamps[a] < stamps[b] ? "<" : ">";
    const QString stated = stamps[a] == stamps[b]
                               ? fill("L(%1) = L(%2) = %3", first, second, stamps[a])
                               : fill("L(%1) = %2 %3 L(%4) = %5", first, stamps[a], sign, second, stamps[b]);
    if (analysis.trace().preamble().rules.ticks != Ticks{}) {
        return fill(Tr::tr("%1. Under these rules not every event ticks, so a cause need not have a smaller stamp."),
                    stated);
    }
    if (!concurrent) {
        return fill(Tr::tr("%1, as it must be. That rules out %3 → %2, but alone it cannot tell “before” from "
                           "“concurrent”."),
                    stated, first, second);
    }
    if (stamps[a] == stamps[b]) {
        return fill(Tr::tr("%1. A cause always has a smaller stamp, so equal stamps do prove concurrency."), stated);
    }
    return fill(Tr::tr("%1 looks like “%2 first”, but a smaller Lamport stamp proves no cause. It only rules out "
                       "%3 → %2."),
                stated, first, second);
}

} // namespace

Verdict judge(const Analysis& analysis, EventId a, EventId b) {
    const Relation relation = relate(analysis.order(), a, b);
    const auto [cause, effect] = relation == Relation::After ? std::pair(b, a) : std::pair(a, b);
    return judge(analysis, a, b, relation, shortestChain(analysis.order(), cause, effect));
}

Verdict judge(const Analysis& analysis, EventId a, EventId b, Relation relation, const Chain& chain) {
    const QString first = analysis.nameOf(a);
    const QString second = analysis.nameOf(b);
    static const QStringList signs{" → ", " ← ", " ∥ ", " = "};
    Verdict verdict{.relation = relation,
                    .formula = first + signs[std::to_underlying(relation)] + second,
                    .title = titleOf(relation)};
    if (relation == Relation::Same) {
        verdict.reason = Tr::tr("This is one event, picked twice.");
        return verdict;
    }
    const auto [cause, effect] = relation == Relation::After ? std::pair(b, a) : std::pair(a, b);
    if (relation == Relation::Concurrent) {
        verdict.reason = Tr::tr("No chain of messages leads from either event to the other.");
    } else {
        verdict.reason =
            fill(Tr::tr("%1 happens before %2, by this chain:"), analysis.nameOf(cause), analysis.nameOf(effect));
        verdict.chain = linesOf(analysis, chain);
    }
    const VectorStamps& vectors = analysis.get<VectorColumn>().stamps();
    verdict.vectors = explainVectors({.name = first, .clock = vectors[a]}, {.name = second, .clock = vectors[b]},
                                     processNames(analysis));
    if (!agrees(vectors[a].compare(vectors[b]), relation)) {
        verdict.vectors = paragraphOf(
            {verdict.vectors, Tr::tr("Under this trace’s rules the vectors mislead here; the arrows decide.")});
    }
    verdict.lamport = explainLamport(analysis, cause, effect, relation == Relation::Concurrent);
    return verdict;
}

QLatin1String keywordOf(Relation relation) {
    static constexpr std::array words{"before", "after", "concurrent", "same"};
    return QLatin1String(words.at(std::to_underlying(relation)));
}

QString titleOf(Relation relation) {
    switch (relation) {
    case Relation::Before: return Tr::tr("Before");
    case Relation::After: return Tr::tr("After");
    case Relation::Concurrent: return Tr::tr("Concurrent");
    case Relation::Same: break;
    }
    return Tr::tr("Same event");
}

QString explainVectors(const NamedVector& a, const NamedVector& b, const QStringList& entries) {
    QStringList aLeads;
    QStringList bLeads;
    for (qsizetype entry = 0; entry < entries.size(); ++entry) {
        if (a.clock[entry] != b.clock[entry]) {
            (a.clock[entry] > b.clock[entry] ? aLeads : bLeads) << entries[entry];
        }
    }
    const QString oneLeads = Tr::tr("%1 is ahead on %2 and behind nowhere.");
    switch (a.clock.compare(b.clock)) {
    case Ordering::Before: return fill(oneLeads, b.name, listOf(bLeads));
    case Ordering::After: return fill(oneLeads, a.name, listOf(aLeads));
    case Ordering::Equal: return Tr::tr("The vectors are equal in every entry.");
    case Ordering::Concurrent: break;
    }
    return fill(Tr::tr("%1 is ahead on %2, %3 on %4."), a.name, listOf(aLeads), b.name, listOf(bLeads));
}

QStringList processNames(const Analysis& analysis) {
    return analysis.namesOf(analysis.trace().processes());
}

QString summaryOf(const Analysis& analysis, EventId event) {
    const auto named = [&](std::span<const MessageId> messages) { return listOf(analysis.namesOf(messages)); };
    const QString name = analysis.nameOf(event);
    const QString sent = named(analysis.order().sends(event));
    const QString received = named(analysis.order().receives(event));
    if (sent.isEmpty()) {
        return received.isEmpty() ? fill(Tr::tr("%1 is a local event."), name)
                                  : fill(Tr::tr("%1 receives %2."), name, received);
    }
    return received.isEmpty() ? fill(Tr::tr("%1 sends %2."), name, sent)
                              : fill(Tr::tr("%1 receives %2 and sends %3."), name, received, sent);
}

} // namespace lightcone
