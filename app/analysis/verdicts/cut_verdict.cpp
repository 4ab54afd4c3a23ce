#include "analysis/verdicts/cut_verdict.h"

#include "analysis/clocks/vector_column.h"
#include "base/tr.h"

namespace lightcone {
namespace {

QString spellCut(const Trace& trace, const Cut& cut) {
    return spellVector(trace, VectorClock(std::vector<Count>(cut.counts.begin(), cut.counts.end())));
}

QString explainOrphans(const Analysis& analysis, const Cut& cut, const std::vector<MessageId>& orphans) {
    const CausalOrder& order = analysis.order();
    const MessageId first = orphans.front();
    const EventId receiver =
        *std::ranges::find_if(order.receivers(first), [&](EventId event) { return cut.contains(order, event); });
    return paragraphOf(
        {fill(Tr::tr("%1 is an orphan: %2 receives it inside the cut, but %3 sends it outside."),
              analysis.nameOf(first), analysis.nameOf(receiver), analysis.nameOf(order.sender(first))),
         orphans.size() > 1 ? fill(Tr::tr("Orphans: %1."), listOf(analysis.namesOf(orphans))) : QString()});
}

} // namespace

CutVerdict judge(const Analysis& analysis, const Cut& cut) {
    const Trace& trace = analysis.trace();
    const CutReport report = examine(trace, analysis.order(), cut);
    const Cut known = report.consistent() ? cut : withCauses(analysis.order(), cut);
    return {.report = report,
            .vector = spellCut(trace, cut),
            .title = report.consistent() ? Tr::tr("Consistent cut") : Tr::tr("Inconsistent cut"),
            .reason = report.consistent() ? Tr::tr("Every message received inside the cut was also sent inside it.")
                                          : explainOrphans(analysis, cut, report.orphans),
            .inTransit = report.inTransit.empty()
                             ? Tr::tr("No message is in transit.")
                             : fill(Tr::tr("In transit: %1."), listOf(analysis.namesOf(report.inTransit))),
            .knowledge =
                fill(report.consistent() ? Tr::tr("Together, its last events know of %1 events: exactly those inside.")
                                         : Tr::tr("Together, its last events know of %1 events: more than are inside."),
                     spellCut(trace, known))};
}

} // namespace lightcone
