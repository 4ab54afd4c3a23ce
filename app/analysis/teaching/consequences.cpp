#include "analysis/teaching/consequences.h"

#include "analysis/marks.h"
#include "analysis/namesakes.h"
#include "analysis/verdicts/cut_verdict.h"
#include "analysis/verdicts/verdict.h"
#include "base/tr.h"

#include <set>

namespace lightcone {
namespace {

void putComparedFirst(const Trace& trace, std::vector<Consequences::Pair>& pairs) {
    std::set<std::pair<EventId, EventId>> compared;
    for (const auto& [event, remarks] : trace.remarks()) {
        for (const Remark& remark : remarks) {
            if (remark.compared.size() == 2) {
                compared.insert(std::minmax(remark.compared.front(), remark.compared.back()));
            }
        }
    }
    std::ranges::stable_partition(
        pairs, [&](const Consequences::Pair& pair) { return compared.contains(std::minmax(pair.first, pair.second)); });
}

QString nowAndThen(const QString& now, const QString& was) {
    return fill(Tr::tr("%1 (was %2)"), marks::strong(now), was);
}

QString changeOf(const Variation& variation, const Consequences::Stamp& stamp) {
    const QString prefix = fromUtf8(stamp.clock->prefix);
    return variation.now->nameOf(stamp.event) + ' ' +
           nowAndThen(prefix + printable(stamp.clock->column(*variation.now).text(stamp.event)),
                      printable(stamp.clock->column(*variation.was).text((*variation.originals)[stamp.event])));
}

QString changeOf(const Variation& variation, const Consequences::Pair& pair) {
    const auto formula = [&](Relation relation) {
        const QString first = variation.now->nameOf(pair.first);
        const QString second = variation.now->nameOf(pair.second);
        return relation == Relation::After ? fill("%1 → %2", second, first)
                                           : fill(relation == Relation::Before ? "%1 → %2" : "%1 ∥ %2", first, second);
    };
    // A line does not break inside a formula.
    return nowAndThen(formula(pair.now).replace(u' ', QChar::Nbsp), formula(pair.was).replace(u' ', QChar::Nbsp));
}

template <class Change>
QString examplesOf(const Variation& variation, const std::vector<Change>& changes, std::size_t most) {
    QStringList examples;
    for (const Change& change : std::span(changes).first(std::min(most, changes.size()))) {
        examples << changeOf(variation, change);
    }
    return examples.join(Tr::tr("; ", "between the items of a list")) + (changes.size() > most ? " …" : "");
}

} // namespace

Variation Variation::between(AnalysisPtr was, AnalysisPtr now, bool sharesIds) {
    Table<EventId, EventId> originals =
        sharesIds ? Table<EventId, EventId>(now->order().eventIdLimit()) : namesakes(*now, *was);
    if (sharesIds) {
        for (const EventId event : now->order().sorted()) {
            originals[event] = was->trace().has(event) ? event : EventId();
        }
    }
    return {.was = std::move(was),
            .now = std::move(now),
            .originals = std::make_shared<const Table<EventId, EventId>>(std::move(originals))};
}

Consequences consequencesOf(const Variation& variation, std::span<const EventId> events, const Clocks& clocks) {
    const Table<EventId, EventId>& originals = *variation.originals;
    std::vector<EventId> kept;
    std::ranges::copy_if(events, std::back_inserter(kept),
                         [&](EventId event) { return static_cast<bool>(originals[event]); });
    Consequences found{.hasAllPairs = kept.size() <= Consequences::mostPaired};
    for (const EventId event : kept) {
        for (const ClockKind* clock : clocks) {
            if (clock->suits(variation.was->trace()) &&
                clock->column(*variation.now).text(event) != clock->column(*variation.was).text(originals[event])) {
                found.stamps.push_back({.event = event, .clock = clock});
            }
        }
    }
    const auto paired = std::span(kept).last(std::min(kept.size(), Consequences::mostPaired));
    for (std::size_t index = 1; index < paired.size(); ++index) {
        const Cones now(variation.now->order(), paired[index]);
        const Cones was(variation.was->order(), originals[paired[index]]);
        for (const EventId other : paired.first(index)) {
            const Consequences::Pair pair{.first = other,
                                          .second = paired[index],
                                          .was = was.relationOf(originals[other]),
                                          .now = now.relationOf(other)};
            if (pair.was != pair.now) {
                found.pairs.push_back(pair);
            }
        }
    }
    putComparedFirst(variation.now->trace(), found.pairs);
    return found;
}

QStringList describe(const Variation& variation, const Consequences& consequences, std::size_t most) {
    const auto& [stamps, pairs, hasAllPairs] = consequences;
    QString verdicts =
        pairs.empty() ? Tr::tr("No verdict has changed.")
                      : fill(Tr::tr("Verdicts changed (%1): %2"), pairs.size(), examplesOf(variation, pairs, most));
    if (!hasAllPairs) {
        verdicts =
            paragraphOf({verdicts, fill(Tr::tr("Only the last %1 events were compared."), Consequences::mostPaired)});
    }
    return {stamps.empty()
                ? Tr::tr("No stamp has changed.")
                : fill(Tr::tr("Stamps changed (%1): %2"), stamps.size(), examplesOf(variation, stamps, most)),
            verdicts};
}

QString describe(const Variation& variation, const Cut& cut) {
    std::vector<EventId> frontier;
    for (EventId event : cut.frontier(variation.now->trace())) {
        while (event && !(*variation.originals)[event]) {
            event = variation.now->order().previous(event);
        }
        if (event) {
            frontier.push_back((*variation.originals)[event]);
        }
    }
    const CutVerdict now = judge(*variation.now, cut);
    const CutVerdict was = judge(*variation.was, Cut::through(variation.was->order(), frontier));
    return fill(Tr::tr("%1: %2"), now.vector, now.title == was.title ? now.title : nowAndThen(now.title, was.title));
}

} // namespace lightcone
