#include "document/arranger.h"

#include "analysis/query/match_memory.h"
#include "document/bookmarks.h"

namespace lightcone {

LayoutPtr Arranger::reread(Execution execution, const TimeAxis* spacing) const {
    const AnalysisPtr analysis = analyse(std::move(execution));
    const Trace& trace = analysis->trace();
    if (!query.isEmpty()) {
        analysis->get<MatchMemory>().match(query);
    }
    if (!replaced) {
        return layOut(analysis, openingClocks(trace), {.base = spacing, .density = density});
    }
    const Analysis& before = *replaced->analysis;
    const bool asksForClocks = trace.preamble().clocks != before.trace().preamble().clocks;
    return layOut(analysis, asksForClocks ? openingClocks(trace) : clocksAfter(replaced->clocks, before.trace(), trace),
                  {.base = spacing,
                   .density = density,
                   .filter = Bookmarks{.filter = replaced->sieve.filter()}.carried(before, *analysis).filter,
                   .isFleeting = isFleeting});
}

LayoutPtr Arranger::respaced(Execution execution, const TimeAxis* spacing) const {
    const Clocks clocks = clocksAfter(replaced->clocks, replaced->analysis->trace(), execution.trace());
    return layOut(analyse(std::move(execution)), clocks,
                  {.base = spacing, .density = density, .filter = replaced->sieve.filter()});
}

LayoutPtr Arranger::edited(Execution execution) const {
    const bool keepsSpacing = execution.trace().preamble().notation == replaced->analysis->trace().preamble().notation;
    return respaced(std::move(execution), keepsSpacing ? replaced->axis.get() : nullptr);
}

} // namespace lightcone
